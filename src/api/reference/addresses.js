// The address of each page. All are fragments, so they hold under any prefix.

/** @param {string} id */
export const operationAddress = (id) => `#operation/${id}`;

/**
 * @param {string} name
 * @param {string} [field]
 */
export const schemaAddress = (name, field) => `#schema/${name}${field ? `/${field}` : ""}`;

/** @param {string} id */
export const familyAddress = (id) => `#types/${id}`;

export function currentAddress() {
  const [kind = "", name = "", field = ""] = location.hash.slice(1).split("/");
  return { kind, name, field };
}
