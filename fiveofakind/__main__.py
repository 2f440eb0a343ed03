"""The command line's first lines. Ctrl+C is caught from here on, before the rest is loaded."""

import sys

INTERRUPTED = 130


def main() -> int:
    try:
        from fiveofakind.cli.interrupts import noting_interrupts

        with noting_interrupts():
            from fiveofakind.cli import main as commands

            return commands.main()
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
