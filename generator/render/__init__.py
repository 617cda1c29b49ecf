"""Jinja to HTML to laid-out pages: fitting, and the check that nothing is lost."""
