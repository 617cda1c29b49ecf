"""A tree of prose as HTML. The tree is shared with the checks and with other documents, so it is never changed."""

import re
from collections.abc import Callable, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

_STOCK = MarkdownIt("commonmark")


def as_html(tokens: Sequence[Token], typeset: Callable[[str], str], mention: Callable[[str], Markup | None]) -> Markup:
    html = _STOCK.renderer.render([_for_paper(token, typeset, mention) for token in tokens], _STOCK.options, {})
    return Markup(re.sub("[⚀-⚅]–[⚀-⚅](?![^<]*>)", r'<span class="together">\g<0></span>', html))


def _for_paper(
    token: Token, typeset: Callable[[str], str], mention: Callable[[str], Markup | None], *, alone: bool = False
) -> Token:
    match token.type:
        case "heading_open" | "heading_close":
            return token.copy(tag="h3")  # the document and its sections have the levels above
        case "list_item_open" if "step" in token.meta:
            return token.copy(attrs={"data-step": token.meta["step"]})
        case "table_open":
            return token.copy(attrs={"class": "rows typed"})
        case "reference" if html := mention(token.meta["name"]):
            return Token("html_inline", "", 0, content=str(html))
        case "text" | "reference":
            return token.copy(type="text", content=typeset(token.content))
        case "link_open" if ":" not in str(token.attrGet("href")):
            return token.copy(attrs={})  # a file on this machine, or a section that this document may lack
        case "image":
            description = token.children or [Token("text", "", 0, content=str(token.attrGet("src")))]
            return token.copy(attrs=token.attrs | {"class": "picture" if alone else "icon"}, children=description)
        case "inline":
            children = token.children or []
            return token.copy(
                children=[_for_paper(child, typeset, mention, alone=len(children) == 1) for child in children]
            )
    return token
