"""Which types of command, event and correction there are, and which occur in a log."""

import re

from .client import Json

VARIANT = re.compile(r"\w+\.(Command|Event|Correction|ServiceCommand|ServiceEvent|Opening)\.\w+")


def documented_types(openapi: Json) -> set[str]:
    schemas = openapi["components"]["schemas"]
    return {schemas[name]["properties"]["type"]["enum"][0] for name in schemas if VARIANT.fullmatch(name)}


def types_in(entries: list[Json]) -> set[str]:
    parts = [part for entry in entries for part in (entry["command"], *entry["events"])]
    corrections = [part["change"] for part in parts if part["type"] == "game.correct"]
    return {part["type"] for part in parts + corrections}
