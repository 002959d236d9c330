export const HELP = `Finds and proves the shortest solution of a sliding-block puzzle.

Usage:
  sofa-heist [solve] [OPTION...] [FILE...]   print the cost and the route
  sofa-heist analyze [OPTION...] [FILE...]   count a shop's positions and find the hardest
  sofa-heist serve [--port NUMBER]           serve the page on this computer

With no FILE, or with -, standard input is read. A line of %% separates plans,
and a Rush Hour database holds one a line.

Options:
  --json               print one JSON result a line
  --boards             draw the board after each step
  --count WORD         what costs 1: pushes, slides or moves (default: as the plan says)
  --time-limit TIME    for each plan: seconds, or as 500ms, 2min or none (default: 30)
  --memory-limit SIZE  for each plan: megabytes, or as 2GB (default: 1024)
  --port NUMBER        0 picks a free one (default: $PORT, or else 7632 if it is free)
  -h, --help           print this text
  -v, --version        print the version

A plan is a grid: . is floor, # is wall, A is the sofa, and each other letter is a piece.
The sofa must reach the top row. This one takes 13 pushes:

  echo '....../.BBB.X/.B.B.X/DDCC.Y/..AAAY' | sofa-heist --boards

Ctrl+C prints the best route so far. NO_COLOR turns colour off.

Exit status:
  0    every answer is proven, "impossible" included
  2    bad input or usage
  3    a limit stopped a search
  130  Ctrl+C`.split('\n');
