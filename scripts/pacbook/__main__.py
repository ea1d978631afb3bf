import sys

from pacbook.cli import main

sys.exit(main())
