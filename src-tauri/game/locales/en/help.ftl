## Each line of a text is a paragraph

help-rules = The rules
help-rules-text =
    Leave one marble, best of all on the target: the gold ring.
    A marble jumps over its neighbour into the empty hole beyond, and removes it. It follows a row or column, or a triangle’s slants. The round ends when none can jump.
    Lines cut in the board allow diagonals. With several rings, leave a marble in each.
diagram-jump = Each jump removes one marble.
diagram-chain = Three jumps by one marble: one move.
help-controls = The controls
help-controls-text =
    Tap a marble and then a hole, or drag it. If only one marble can reach a hole, just tap the hole.
    Undo also takes back Restart and New. Tap the clock to pause.
    Keys: arrows or WASD move, Space or Enter taps, Escape puts down. H hints, Z undoes, Y redoes, R restarts, P pauses.
help-marks = The marks
help-marks-text =
    A dot in a ring shows where your marble can land. A gold line is your last move, a gold arrow a hint, and a dotted arrow a hint that cannot win. A red ring refuses a jump.
    Settings can show the holes’ names: a letter for the column, a number for the row.
diagram-marks = A marble in hand, and the target.
help-levels = Boards and levels
help-levels-text =
    Challenge is the full board less one marble. Easy and Standard deal smaller puzzles. Each board and level keeps its own round.
help-puzzles = Streaks and stars
help-puzzles-text =
    The daily puzzle is the same for everyone, and each weekday has its own kind. Your streak counts the days in a row that you solved by the end of the next day.
    A puzzle gives one star for a single marble, two on the target, and three in par. A star is outlined until you win it without help.
help-results = Results and par
help-results-text =
    On the app’s own scale, one marble is Perfect on the target and Brilliant elsewhere, two Excellent, three Very good, four Good. Par is the fewest moves known.
    A win is recorded at once, a loss when you move on. A round counts once, by its best finish. Times are no speed record, since dealt puzzles differ.
help-hints = Hints, coach and review
help-hints-text =
    Hint shows a jump that wins, or else the best finish left and the way back. It says when its search had to stop early.
    The coach, in Settings, marks each jump before you make it. After a round, Review shows the mistake that mattered most.
    A round is helped if you used Hint or the coach in it, or began it partway along a review or a solution.
help-statistics = Statistics and friends
help-statistics-text =
    Figures compare rounds on one board and level. One marble, anywhere, is a win.
    Share challenges a friend. Replies are ranked by moves, then time.
help-learning = Learning
help-learning-text =
    Puzzles teaches one idea a chapter, and has drills under Practice. My board solves a real board, or any you draw, and teaches the solution.
help-tips = Tips
help-tips-text =
    Empty the ends of the arms early: they have few ways out. Keep the centre for last.
    Keep your marbles together, and watch what each jump leaves behind. Undo freely.
    Warm up on the triangle: learn its 13 jumps, and its habit of emptying corners first.
help-blocks = Blocks of three
help-blocks-text =
    Three marbles in a line can be cleared without disturbing the rest. The first of them needs a fourth marble on one side, and an empty hole on the other.
diagram-three = The fourth marble jumps out and back.
help-classes = Impossible finishes
help-classes-text =
    Label the diagonals A, B, C in turn, and count the marbles on each letter. A jump changes all three counts by one, so if they start all even, they stay all even or all odd.
    One marble would make 1, 0 and 0. So the French board cannot be won from its centre: it starts above the centre, and ends opposite. The same counting leaves few holes for a last marble, so one may remain when the target is lost.
    Hints come from the game’s own search, which uses pagoda functions: weights on the holes whose total no jump can raise. Once the total is below the target’s weight, the target is lost.
diagram-classes = The French board: 12 marbles on each letter.
help-history = History
help-history-text =
    The earliest traces are from Louis XIV’s court. In 1697 Claude Auguste Berey engraved Anne de Rohan-Chabot, Princess of Soubise, with the game, and August’s Mercure galant described the board, rules and problems.
    That was the 37-hole French board. The 33-hole English cross became the standard. Ernest Bergholt solved it in 18 moves in 1912, and John Beasley proved that shortest in 1964.
help-questions = Questions
help-questions-text =
    Can every board be solved? From every start dealt, but not after every jump.
    Why does the French board start off centre? Nobody can win from the centre.
    What is a move? One marble’s jumps in a row.
    Is this the card game? No, that is Klondike.
    Do hints count? For your success rate, but not records, rankings or friends’ figures.
