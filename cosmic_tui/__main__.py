from cosmic_tui.cli import main

main()
