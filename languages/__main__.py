"""Brings the template and the catalogues up to date, compiles them, and lists their faults."""

import argparse
import sys

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog

from languages import FOLDER, TEMPLATE, catalogues
from languages.faults import faults
from languages.template import gather


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m languages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="only these; a new one is begun")
    codes = parser.parse_args().codes
    try:
        paths = [FOLDER / f"{Locale.parse(code)}.po" for code in codes]
    except (ValueError, UnknownLocaleError) as error:
        parser.error(str(error))
    template, found = gather(), []
    if not codes:
        catalogues.write(template, TEMPLATE)
    for path in paths or catalogues.translations():
        translation = catalogues.read(path) if path.exists() else _begun(path.stem, template)
        translation.update(template, no_fuzzy_matching=True)
        catalogues.write(translation, path)
        found += [f"{path.name}: {fault}" for fault in faults(translation, template)]
    catalogues.compile_all()
    print(*found, f"{len(template)} strings; faults: {len(found)}", sep="\n")
    return bool(found)


def _begun(code: str, template: Catalog) -> Catalog:
    return Catalog(
        locale=code,
        project=template.project,
        header_comment=template.header_comment,
        last_translator="A language model, unreviewed",
        language_team="none",
        fuzzy=False,
    )


if __name__ == "__main__":
    sys.exit(main())
