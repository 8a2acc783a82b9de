import sys

from rulecoref.cli.main import main

sys.exit(main())
