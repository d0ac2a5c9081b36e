## Each line of a text is a paragraph

help-rules = The rules
help-rules-text =
    The aim is to leave a single marble on the board. Best of all is to leave it on the target: the hole with the double ring.
    A marble jumps over the marble next to it, into the empty hole just beyond. The marble that was jumped over is removed.
    Jumps go along a row or a column, not diagonally. On the triangles and the hexagon, they go along a row or a slanted line.
    The round is over when no marble can jump.
    Two kinds of puzzle change these rules. If lines are cut in the board, you can jump along all of them, diagonals too. If there are several gold rings, you must leave one marble in each, and the round ends when that many are left.
diagram-jump = Each jump removes one marble.
diagram-chain = Several jumps in a row by the same marble count as one move.
help-controls = The controls
help-controls-text =
    Tap a marble and then the hole where it should land, or drag it there. You can also tap just the empty hole: if only one marble can jump there, it does.
    Undo takes back one jump at a time, as far as the start. Restart begins the same puzzle again, and New gives you another. If you press either by mistake, Undo brings your round back, as long as you have not jumped since.
    The clock starts with your first jump. It stops when you tap it to pause, open another screen or leave the app.
    On a keyboard, move around the board with the arrow keys or W, A, S and D. Space or Enter acts as a tap, and Escape puts the marble down. Press H for a hint, Z, U or Backspace to undo, Y to redo, R to restart and P to pause.
help-marks = The marks on the board
help-marks-text =
    The marble that you have picked up is raised and has a ring around it. Each hole that it can jump to shows a ring with a dot. If it cannot jump, small arrows show the marbles that can.
    A thin gold line shows your last move, and a gold arrow shows a hint. A thin dotted arrow is a hint that cannot win. A red ring with a bar means that a jump is not allowed, and the text under the board says why.
    Holes also have names, which you need only to write a solution down. The letter is the column and the number is the row, counted from the top left. On the triangles and the hexagon, the letter is the place in the row. You can show the names in the settings.
diagram-marks = A marble that is picked up, the holes it can jump to, and the target.
help-levels = Boards and levels
help-levels-text =
    Every board has three levels. Challenge is the traditional game: a full board, with one hole empty.
    Easy and Standard have fewer marbles, and give you a new puzzle whenever you like. Every one has a solution. On the small triangle these two levels have no target, so one marble anywhere is Perfect.
    Each board and level keeps its own round, so you can switch and come back later.
help-puzzles = Daily puzzle and stars
help-puzzles-text =
    The daily puzzle is the same for everyone, and changes with the day of the week. You solve it by leaving one marble, or by making its picture.
    Your streak is the number of days in a row whose puzzle you solved by the end of the next day. So a missed day can be made up tomorrow. You can play earlier days too, but they do not add to the streak.
    Daily puzzles, the collection and your own puzzles have three stars to win: one for leaving a single marble, two if it is on the target, and three if you also make par. A star is never lost. It is outlined until you win it without help. A try ends each time that you run out of jumps.
help-results = Results and par
help-results-text =
    One marble on the target is Perfect, and one marble anywhere else is Brilliant. Two marbles are Excellent, three Very good and four Good. These grades are this app’s own, not an official scale.
    A win is recorded at once. A loss is recorded when you move on from it with Finish, Restart or New. A round counts once, by its best finish, so you can always undo and try for a better one. Leaving a board that still has a jump records nothing.
    Par is the number of moves to aim for: that of the shortest solution that the game knows. It is called the fewest possible only where that has been proved.
    A result says how you did on that board, and nothing more. It is not a speed record: times at Easy and Standard come from different puzzles.
help-hints = Hints, coach and review
help-hints-text =
    Hint shows a good jump with an arrow. If you can still end on the target, it keeps you on the way there. If the target is out of reach, it shows how to leave one marble elsewhere.
    If you can no longer end with one marble, Hint tells you how few you can still leave, and shows the way. It also offers to take you back to where you could still win.
    “At best” means that nothing better is possible. On a large board the search may have to stop early. It then shows the best way that it found, and says so.
    The coach, which you turn on in the settings, judges each jump before you make it. Pick up a marble, and every hole that it can jump to gets a sign. A star means that you can still end on the target. A circle means that you cannot, but keep the next best finish. An X means a worse finish, and a question mark means that the coach cannot tell.
    After a round, the review opens on the mistake that mattered most. Its graph drops at every jump that made your best finish worse. Tap a dot to compare your jump with a better one, or try to find the better one yourself.
help-helped = What counts as help
help-helped-text =
    A round counts as helped if you used Hint or the coach in it, or if it began part of the way along a review or a solution. Nothing else counts: what you have learnt is yours.
help-statistics = Statistics
help-statistics-text =
    Your figures compare only rounds played on the same board at the same level. A round that ends with one marble, anywhere, is a win, and your success rate is the share of rounds that you win.
    A helped round counts in your success rate. It cannot set a best time or a record for fewest moves, does not enter the rankings, and is left out of the results that you send to friends.
    Daily puzzles, the collection, lessons and free play do not count in these figures.
help-learning = Learning, and real boards
help-learning-text =
    Puzzles is a path of chapters, each with one new idea. Its first two have the lessons, from your first jump to the whole English cross.
    Stuck on a real board? Open My board from Home, and choose its picture or draw it. Follow the solution one jump at a time, then learn it in stages.
help-tips = Tips
help-tips-text =
    Empty the ends of the arms early, because a marble there has only one or two ways out. Keep the centre for last.
    Keep your marbles in one group. Before each jump, check that it will not leave a marble on its own. Undo as often as you like.
    Warm up on the triangle. You can learn its 13 jumps by heart, and the habit of emptying the corners first helps on the English cross too.
    Clear marbles in blocks of three, as in the picture, rather than one jump at a time.
diagram-three = One marble jumps out and back, and three in a line are gone.
help-classes = Why some finishes are impossible
help-classes-text =
    Label the diagonals of the board A, B, C, A, B, C, and count the marbles on each letter. A jump always involves one hole of each letter: it empties two and fills the third. So all three counts change by one. If they were all even, they become all odd, and then all even again.
    With its centre empty, the French board has 12 marbles on each letter: all even. A single marble would make the counts 1, 0 and 0, which are neither all even nor all odd. So it cannot be done. That is why this board starts with its empty hole above the centre, and has its target at the same distance below.
    Counting along the other diagonals too leaves only a few holes where the last marble could end. So when the target is out of reach, you may still be able to end in one of the others.
    Hints come from the game’s own search, which saves time with what are called pagoda functions. Each hole is given a weight, chosen so that no jump can make the marbles’ total weight go up. Once that total is less than the weight of the target, the target is out of reach.
diagram-classes = There are 12 marbles on each letter.
help-history = History
help-history-text =
    The earliest traces of the game are from the court of Louis XIV. An engraving of 1697 by Claude Auguste Berey shows Anne de Rohan-Chabot, Princess of Soubise, with a board. In August of that year, the magazine Mercure galant described the board, the rules and some problems.
    That was the French board, which has 37 holes. The English cross, with 33, later became the usual one.
    In 1912 Ernest Bergholt solved the English cross in 18 moves. In 1964 John Beasley proved that it cannot be done in fewer.
help-questions = Questions
help-questions-text =
    Can every board be solved? Yes, from every start that the game gives you. But one wrong jump on the way can make it impossible.
    Why does the French board not start with its centre empty? From there, you can never end with one marble. “Why some finishes are impossible” gives the reason.
    What is a move? All the jumps that one marble makes in a row. Jumping with another marble starts a new move.
    Is this the card game? No. The card game called Solitaire or Patience is Klondike. This is peg solitaire, and the two only have in common that you play alone.
    Do hints count against me? The round still counts in your success rate, but not for best times, rankings or the results that you send to friends.
