"""SVG text as a tree of elements. Nothing is fetched, and no entity is expanded."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from gmscreen.text import UserError, msg

# Illustrator abbreviates its namespaces with entities, and geometry needs none of them.
_NAMESPACE_ENTITY = re.compile(r'<!ENTITY\s+ns_\w+\s+"[^"<]*">|&ns_\w+;')


def parse_svg(text: str) -> Element:
    """Tags lose their prefixes, so that a file with missing namespaces still reads."""
    builder = TreeBuilder()
    parser = expat.ParserCreate("utf-8")
    parser.StartElementHandler = lambda tag, attributes: builder.start(_local(tag), attributes)
    parser.EndElementHandler = lambda tag: builder.end(_local(tag))
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = _refuse_entity
    content = text.lstrip()
    if not content.startswith("<"):
        raise _not_svg()
    try:
        # A body from JSON can hold half characters, which can't be encoded.
        parser.Parse(_NAMESPACE_ENTITY.sub("", content).encode(errors="replace"), True)
    except expat.ExpatError as error:
        line = error.lineno + text.count("\n", 0, len(text) - len(content))
        raise UserError(msg("The SVG is damaged at line {line}.", line=line)) from error
    root = builder.close()
    if root.tag != "svg":
        raise _not_svg()
    return root


def _local(tag: str) -> str:
    return tag.rpartition(":")[2]


def _not_svg() -> UserError:
    return UserError(msg("This is neither an SVG drawing nor an Iconify JSON set."))


def _refuse_entity(*_declaration: object) -> None:
    raise UserError(msg("The SVG declares XML entities. Save it again as plain SVG."))
