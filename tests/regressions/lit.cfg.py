# flake8: noqa: F821
# The tests here are written by `tilefuzz to-lit`, or by hand in the same way.
import os

here = os.path.dirname(os.path.abspath(__file__))
project = os.path.join(here, "..", "..")
config.test_source_root = here
if not hasattr(config, "tilefuzz_dir"):
    config.tilefuzz_dir = os.path.join(project, "build", "bin")
lit_config.load_config(config, os.path.join(project, "fuzz", "export", "lit.cfg.py"))
