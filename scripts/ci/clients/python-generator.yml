# The generator knows no image types. An SVG is text.
content_type_overrides:
  image/svg+xml: text/plain
  image/png: application/octet-stream
# Formatting the generated code only takes time.
post_hooks: []
