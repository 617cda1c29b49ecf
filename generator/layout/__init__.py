"""The machinery that lays pages out: templates, the engine, fitting, and the check that nothing is lost."""
