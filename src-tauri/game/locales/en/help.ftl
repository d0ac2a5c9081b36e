## Each line of a text is a paragraph

help-rules = The rules
help-rules-text =
    The aim is to leave one marble, best of all on the target: the double ring.
    A marble jumps over its neighbour into the empty hole beyond, and the neighbour is removed. It follows a row or a column, or a slant on triangular boards. The round ends when none can jump.
    Where lines are cut in the board, diagonals count too. Where there are several gold rings, leave one marble in each.
diagram-jump = Each jump removes one marble.
diagram-chain = Three jumps by one marble: one move.
help-controls = The controls
help-controls-text =
    Tap a marble and then a hole, or drag it. If only one marble can reach a hole, tapping the hole is enough.
    Undo takes back a jump, or a Restart or New that you did not mean. The clock starts with your first jump; tap it to pause.
    Keyboard: arrows or W, A, S, D to move, Space or Enter to tap, Escape to put down. H hints, Z undoes, Y redoes, R restarts, P pauses.
help-marks = The marks on the board
help-marks-text =
    A dot in a ring shows where your marble can land. A gold line is your last move, a gold arrow a hint, and a dotted arrow a hint that cannot win. A red ring refuses a jump.
    Settings can show the holes’ names: a letter for the column, a number for the row.
diagram-marks = A marble in hand, and the target.
help-levels = Boards and levels
help-levels-text =
    Challenge is the traditional game: a full board with one hole empty. Easy and Standard deal new puzzles with fewer marbles. Each board and level keeps its own round.
help-puzzles = Daily puzzle and stars
help-puzzles-text =
    The daily puzzle is the same for everyone, and each weekday has its own kind. Your streak counts the days in a row that you solved by the end of the next day.
    A puzzle gives one star for a single marble, two on the target, and three in par. A star is outlined until you win it without help.
help-results = Results and par
help-results-text =
    One marble on the target is Perfect, and elsewhere Brilliant. Two are Excellent, three Very good and four Good. This scale is the app’s own. Par is the number of moves in the shortest known solution.
    A win is recorded at once, and a loss when you move on from it. A round counts once, by its best finish. Times are no speed record: at Easy and Standard, the puzzles differ.
help-hints = Hints, coach and review
help-hints-text =
    Hint shows a jump that wins, or else the best finish left and the way back. It says when its search had to stop early.
    The coach, in Settings, marks each jump before you make it. After a round, Review shows the mistake that mattered most.
    A round is helped if you used Hint or the coach in it, or began it partway along a review or a solution.
help-statistics = Statistics and friends
help-statistics-text =
    Figures compare rounds on one board and level. One marble, anywhere, is a win.
    Share sends your result as a challenge. A friend’s reply puts them in that puzzle’s table, ranked by moves and then time.
help-learning = Learning, and real boards
help-learning-text =
    Puzzles is a path of chapters, each with one new idea. Stuck on a real board? Choose or draw it in My board, follow its solution, then learn it in stages.
help-tips = Tips
help-tips-text =
    Empty the ends of the arms early: they have only one or two ways out. Keep the centre for last.
    Keep your marbles together, and look at what each jump leaves behind. Undo freely.
    Warm up on the triangle. Its 13 jumps can be learnt by heart, and emptying corners first helps on the cross too.
help-blocks = Blocks of three
help-blocks-text =
    Three marbles in a line can be cleared without disturbing the rest. The first of them needs a fourth marble on one side, and an empty hole on the other.
diagram-three = The fourth marble jumps out and back.
help-classes = Why some finishes are impossible
help-classes-text =
    Label the diagonals A, B, C in turn, and count the marbles on each letter. A jump changes all three counts by one, so if they start all even, they stay all even or all odd.
    One marble would make 1, 0 and 0. So the French board cannot be won from its centre: it starts above it, and ends as far below. The same counting leaves few holes for a last marble, so one may remain when the target is lost.
    Hints come from the game’s own search, which uses pagoda functions: weights on the holes whose total no jump can raise. Once the total is below the target’s weight, the target is lost.
diagram-classes = The French board: 12 marbles on each letter.
help-history = History
help-history-text =
    The earliest traces of the game are from the court of Louis XIV. An engraving of 1697 by Claude Auguste Berey shows Anne de Rohan-Chabot, Princess of Soubise, with a board. In August of that year, the magazine Mercure galant described the board, the rules and some problems.
    That was the French board, which has 37 holes. The English cross, with 33, later became the usual one.
    In 1912 Ernest Bergholt solved the English cross in 18 moves. In 1964 John Beasley proved that it cannot be done in fewer.
help-questions = Questions
help-questions-text =
    Can every board be solved? From every start that the game gives, yes, but not after every jump.
    Why does the French board not start in the centre? Nobody can win from there, as shown above.
    What is a move? All the jumps that one marble makes in a row.
    Is this the card game? No, that is Klondike. This is peg solitaire.
    Do hints count? A helped round counts in your success rate, but not for records, rankings or friends’ figures.
