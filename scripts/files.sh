# shellcheck shell=sh
# Shared by the scripts that change a built site.
export LC_ALL=C

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c 1-64
}

# edit FILE SED-SCRIPT
edit() {
  sed "$2" "$1" >"$1.edited"
  mv "$1.edited" "$1"
}
