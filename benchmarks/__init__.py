"""Each benchmark runs as the `stepmark` command would, and so does its peer."""

from stepmark.runtime.threads import multiply_on_one_core

multiply_on_one_core()
