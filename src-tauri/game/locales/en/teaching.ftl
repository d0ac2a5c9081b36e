## Lessons

lesson-number = Lesson { $number } of { $all }
puzzle-number = Puzzle { $number } of { $all }
lesson-completed = Completed
lesson-first-jump = The first jump
lesson-first-jump-done = One marble left: that is a win.
lesson-chains = Several jumps, one move
lesson-chains-done = Five jumps by the same marble count as just one move.
lesson-target = The target
lesson-target-done = One marble, on the target. That is the aim of the game.
lesson-stranding = Leave no marble behind
lesson-stranding-done = Bring in the far marbles while they still have a neighbour.
lesson-three = A block of three
lesson-three-done = Three marbles are gone, and the fourth is back where it started.
lesson-six = A block of six
lesson-six-done = Six marbles are gone, and everything else is as it was.
lesson-arm = Emptying an arm
lesson-arm-done = You will empty three of the board’s four arms this way.
lesson-ell = An L-shaped block
lesson-ell-done = You now know all the blocks that it takes to solve the English cross.
lesson-triangle = The triangle
lesson-triangle-done = Thirteen jumps: few enough to learn by heart.
lesson-cross-guided = The cross, with arrows
lesson-cross-guided-done = Now try it without the arrows.
lesson-cross-alone = The cross, on your own
lesson-cross-alone-done = You have solved the full board.
step-first-jump = Tap the marble, then the hole. It jumps over its neighbour.
step-second-jump = Each jump removes a marble. Leave just one.
step-chain = Keep jumping with the same marble. It is all one move.
step-target = End in the target: the hole with the double ring.
step-stranding = A marble left alone can never be removed. Keep them together, and end on the target.
step-three-out = A fourth marble clears three in a line. First, jump the marked one over the end of the line.
step-three-fill = Now jump from the other end into the emptied hole.
step-three-back = Last, jump the fourth marble back to the marked hole.
step-six = Six marbles can go together too. Follow the arrows: the marked hole starts and ends with a marble.
step-arm = An arm is a block of six. Empty it so that the marked hole starts and ends with a marble.
step-ell = These six marbles form an L. The marble in the marked hole jumps out first, and back last.
step-with-arrows = Follow the arrows, and remember the jumps.
step-from-memory = Now the same jumps, from memory.
step-whole-solution = Now the whole solution, from memory.
lesson-with-arrows-done = Can you do that again with no arrows?
lesson-from-memory-done = You know this stage.
lesson-whole-solution-done = You know it by heart.
by-heart = By heart
whole-solution = The whole solution
next-stage = Next stage
next-from-memory = Without arrows
next-alone = Play it for real
stage-number = Stage { $number } of { $all }
stage-named = Stage { $number } of { $all } · { $name }
stage-opening = The opening
stage-three = A block of three
stage-arm = An arm
stage-ell = An L
stage-finish = The finish
stage-right-corner = The right corner
stage-left-corner = The left corner
stage-gather = Up to the top
stage-sweep = The last chain
step-opening = On the triangle, marbles jump along the slanted lines as well as the rows. Follow the arrows.
step-right-corner = Empty the corners early. Start with the marked one.
step-left-corner = Now the left corner. First make room in the bottom row.
step-gather = Bring the remaining marbles up towards the top.
step-sweep = The marble at the top jumps the last three, and ends where it started.
step-three = Empty the board block by block. First, the outlined three: the marked marble jumps out and back.
step-finish = One last jump, into the centre.
stray-other-marble = Another marble starts a second move. Keep to the first.
stray-chain-ends = From there, this marble cannot jump all the others.
stray-stranded = The marked marble is now cut off: no other can reach it.
stray-away-from-block = Clear the outlined block first.
stray-block-spoilt = Now the block cannot be cleared without disturbing the rest.
stray-target-lost = After that jump, you can no longer end on the target.
stray-off-the-path = That jump is allowed, but it leaves the solution.

## Drills

drill-progress = { $solved ->
    [0] Level { $level } of { $all }
    [one] Level { $level } of { $all } · { $solved } solved
   *[other] Level { $level } of { $all } · { $solved } solved
}
drill-level-up = Well done! You move up to level { $level }.
drill-level-down = Solved. The next is easier, at level { $level }.
drill-winning-jump-title = Find the winning jump
drill-winning-jump-task = Only one jump still leads to a single marble. Which?
drill-winning-jump-wrong = That jump cannot lead to a single marble.
drill-winning-jump-solved = That is the one!
drill-clear-block-title = Clear the block
drill-clear-block-task = Empty the outlined block, and end with marbles in just the marked holes.
drill-clear-block-wrong = That jump cannot lead to just the marked holes.
drill-clear-block-solved = The block is gone, and everything else is as it was.
drill-one-move-title = Finish in one move
drill-one-move-task = Jump all the others with one marble.
drill-one-move-solved = One marble left, in a single move!

## Reviews and solutions

review-start = The start
review-step = Jump { $number } of { $all }
review-before = Before jump { $number } of { $all }
review-spoken-step = { $title }: { $from } to { $to }
review-spoken-mistake = { $title }. You played { $played }
review-spoken-better = { $title }. You played { $played }, and { $better } was better
# $finish is a number of marbles, or the next message.
review-at-best = At best: { $finish }
review-best-found = Best found: { $finish }
review-off-target = one, off target
review-pattern-possible = Pattern within reach
review-pattern-lost = Pattern out of reach
review-pattern-not-found = No way found
review-summary = { $count ->
    [one] One jump spoilt the finish: jump { $number }. Tap the dot on the graph to see it.
   *[other] { $count } jumps made the finish worse, above all jump { $number }. Tap a dot on the graph to see one.
}
review-flawless = Every jump was right.
review-wasted = Jump { $number } was the first to waste a move.
review-over-par = You won in { $moves } moves. “Solution” shows how to do it in { $par }.
review-hopeless = No jump was to blame: this start has no better finish.
review-unknown = The search stopped before finding a better jump.
review-last-holes = { $count ->
    [0] From this start, no way of jumping leaves just one marble.
   *[other] From this start, a last marble can never end on the target, only on a marked hole.
}
mistake-lost-game = Your jump (dashed) lost the game.
mistake-at-best = After your jump (dashed), at least { $marbles } marbles had to stay.
mistake-best-found = After your jump (dashed), the best way found leaves { $marbles } marbles.
mistake-lost-target = Your jump (dashed) put the target out of reach.
mistake-target-not-found = After your jump (dashed), no way to the target was found.
mistake-lost-pattern = Your jump (dashed) put the pattern out of reach.
mistake-pattern-not-found = After your jump (dashed), no way to the pattern was found.
mistake-wasted = Your jump (dashed) cost you par.
reason-no-jump = It left no jump to make.
reason-stranded = { $count ->
    [one] It cut the marked marble off for good.
   *[other] It cut the marked marbles off for good.
}
reason-landed-alone = It landed where no other marble could ever reach it.
reason-doomed-pair = You could then reach one of the two marked marbles at most.
reason-rescue-spoilt = It spoilt a way to fetch the marked marble, which even the best play then leaves behind.
reason-left-behind = Even the best play now leaves a marble behind: the marked marble, or another if you fetch it.
reason-ends-elsewhere = The best play after it { $count ->
    [one] ends in the marked hole
   *[other] ends with marbles in the marked holes, where none can jump
}.
reason-more-moves = After it you needed { $moves } moves or more. Longer chains by one marble do it in { $par }.
watch-the-rescue = The better way fetches the marked marble first, in { $jumps ->
    [one] one jump
   *[other] { $jumps } jumps
}. Bring in far marbles while others are near them.
exercise-ask = You played the dashed jump. Find one that keeps the best finish.
exercise-right = Yes! That keeps the best finish.
exercise-wrong = No, that one loses it too. Try another.
exercise-same = That is the jump you played. Try another.
exercise-unknown = The search cannot tell whether that jump works. Try another.
solution-none = No solution was found.
