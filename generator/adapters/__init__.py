"""The only code that touches private names of other libraries. tests/test_adapters.py fails when one changes."""
