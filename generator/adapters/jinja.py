"""Jinja's sandbox with a hook that it does not offer: rewriting a template's syntax tree before it is compiled."""

from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment


class RewritingSandbox(ImmutableSandboxedEnvironment):
    def rewrite(self, template: nodes.Template) -> nodes.Template:
        return template

    def _generate(
        self, source: nodes.Template, name: str | None, filename: str | None, defer_init: bool = False
    ) -> str:
        return super()._generate(self.rewrite(source), name, filename, defer_init)
