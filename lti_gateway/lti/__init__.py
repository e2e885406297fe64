"""LTI 1.3. The only package that knows PyLTI1p3, whose gaps it closes."""
