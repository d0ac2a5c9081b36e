## Each line of a text is a paragraph

help-rules = The rules
help-rules-text =
    Leave as few marbles as you can: one, and best of all on the target, the hole with the double ring.
    A marble jumps over one neighbour into the empty hole right behind it, and the neighbour is taken. On square boards it follows rows and columns, never diagonals. On the triangles and the hexagon it follows rows and both slants.
    The round is over when no jump is left.
diagram-jump = A jump takes one marble.
diagram-chain = Three jumps by one marble are one move.
help-controls = The controls
help-controls-text =
    Tap a marble and then a hole, or drag it there. You can also tap just the empty hole: if only one marble can jump there, it does.
    Undo goes back as far as the start. Straight after Restart or New, it brings back the round that you left.
    The clock starts with your first jump. It stops when you pause, open another screen or leave the app.
    On a keyboard, the arrows or W, A, S and D move the cursor, Space or Enter acts as a tap, and Escape puts the marble down. H asks for a hint, Z, U or Backspace undoes, Y redoes, R restarts and P pauses.
help-marks = The marks
help-marks-text =
    The marble in hand is lifted and ringed, and each hole that it can reach has a ring with a dot. A brass line traces the last jump, an arrow shows a hint, and a barred red ring a refused jump.
    A hole is named by its column and its row, from a1 at the top left. On the triangles and the hexagon, the letter is its place in the row. The settings can show the names.
diagram-marks = A marble in hand, the holes it can reach, and the target.
help-levels = Levels and puzzles
help-levels-text =
    Easy and Standard deal a new puzzle whenever you like, and each has a solution. On the small triangle they have no target: one marble anywhere is Perfect. Challenge is the full board less one marble.
    Every board and level keeps its own round, so you can switch freely.
    The daily puzzle is the same for everyone, and grows harder from Monday to Sunday. One marble solves it, and your run counts the days solved on the day.
    Stuck on a wooden board? Copy its position into the editor.
help-results = Results
help-results-text =
    One marble on the target is Perfect, and one elsewhere is Brilliant. Two are Excellent, three Very good and four Good. These grades are this app’s own scale, not a standard.
    A Perfect is recorded at once. Any other result waits for Finish, so you can undo or restart and record nothing. A win is never thrown away: Restart records it.
    Beside your moves stands a figure to aim for. It says “fewest” only where that is proved.
    A result describes that board alone and is no speed record: times at Easy and Standard come from different puzzles.
help-hints = Hints, coach and review
help-hints-text =
    A hint always shows a jump, and never loses a game that it can see how to win. If the target is out of reach, it shows how to leave one marble elsewhere. If that is lost too, it shows how to leave as few as you can, and offers to go back. “At best” is proved. On large boards the search may reach its limit, and then gives the best way that it found.
    The coach, in the settings, marks each hole that your marble can reach. A star keeps the target, and a ring keeps the next best finish. A cross does worse, and a question mark means that the coach cannot tell.
    After a round, Review opens on the mistake that mattered. Its graph drops at each jump that made the best finish worse: tap a dot to see that jump beside a better one, then find the better jump yourself.
    Hints, the coach and watching a solution all count as help, and so does undoing after a review. At Challenge only that round is affected. Any other puzzle stays helped when you play it again.
help-statistics = Statistics
help-statistics-text =
    Figures compare rounds on the same board at the same level, and nothing else. A round that ends with one marble, anywhere, is a success.
    A round with help counts in your success rate, but sets no best time, enters no ranking and is never shared.
    Daily puzzles, the collection, lessons and free play stay out of these figures.
help-tips = Tips
help-tips-text =
    Empty the ends of the arms early: they have only one or two ways out. Keep the centre for last.
    Strand no marble. Keep them in one group, and look at what each jump leaves behind. Undo as often as you like.
    Warm up on the triangle. Its 13 jumps can be learnt by heart, and its habit of emptying the corners first serves on the cross too.
    Think in blocks of three rather than in single jumps.
diagram-three = One marble goes out and back, and three are gone.
help-classes = Impossible finishes
help-classes-text =
    Letter the diagonals A, B, C, A, B, C. Three holes in a line always have one of each letter, so a jump changes all three counts of marbles by one. Counts that are all even become all odd, and then all even again.
    With its centre empty, the French board has 12 marbles on each letter. A last marble would make the counts 1, 0 and 0, which are neither all even nor all odd. So it cannot be done! That is why this board starts at d2, with its mirror d6 as the target.
    The same count along the other diagonals leaves only a few holes where a game can end. So when the target is out of reach, one marble elsewhere may still be possible.
    Hints come from the app’s own search, which is cut short by pagoda functions. Each gives the holes weights such that no jump can raise the marbles’ total. Once that total is below the target’s weight, the target is lost.
diagram-classes = 12 marbles on each letter.
help-history = History
help-history-text =
    The game’s first traces are at the court of Louis XIV. In 1697 Claude Auguste Berey engraved Anne de Rohan-Chabot, Princess of Soubise, with it, and that August the Mercure galant printed the board, the rules and some problems.
    That was the French board of 37 holes. The English cross, with 33, later became the standard.
    In 1912 Ernest Bergholt solved the cross in 18 moves, and in 1964 John Beasley proved that it cannot be done in fewer.
help-questions = Questions
help-questions-text =
    Can every board be solved? Every start that the game gives you can, but not every position on the way.
    Why does the French board not start in the centre? From there it has no solution, as “Impossible finishes” shows.
    What is a move? All the jumps that one marble makes in a row.
    Is this the card game? No. It shares only the name, and being played alone.
    Do hints count? The round counts in your success rate, but not for best times, rankings or shared figures.
