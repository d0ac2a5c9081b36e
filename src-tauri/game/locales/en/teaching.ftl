## Lessons

lesson-number = Lesson { $number } of { $all }
puzzle-number = Puzzle { $number } of { $all }
lesson-first-jump = First jump
lesson-first-jump-done = One marble left: a win.
lesson-chains = Several jumps, one move
lesson-chains-done = Five jumps by one marble are one move. Par is the number of moves to aim for.
lesson-target = The target
lesson-target-done = That is the aim of the game.
lesson-stranding = Leave no marble behind
lesson-stranding-done = Fetch far marbles while they have a neighbour.
lesson-three = Block of three
lesson-three-done = Three are gone, and the fourth is back.
lesson-six = Block of six
lesson-six-done = Six are gone, and nothing else has changed.
lesson-arm = Emptying an arm
lesson-arm-done = Three of the four arms empty this way.
lesson-ell = L-shaped block
lesson-ell-done = These blocks solve the whole cross.
lesson-triangle = Triangle
lesson-triangle-done = Thirteen jumps to learn by heart.
lesson-cross-guided = The cross, guided
lesson-cross-guided-done = Now without the arrows.
lesson-cross-alone = The cross, alone
lesson-cross-alone-done = You solved the full board.
step-first-jump = Tap the marble, then the hole beyond its neighbour.
step-second-jump = Each jump removes a marble. Leave just one.
step-chain = Keep jumping with the same marble.
step-target = End on the target: the gold ring.
step-stranding = A marble left alone can never be removed. Keep them together, and end on the target.
step-three-out = A fourth marble clears three in a line. First, jump the marked one over the end of the line.
step-three-fill = Now jump from the other end into the emptied hole.
step-three-back = Last, jump back to the marked hole.
step-six = Six can go together too. Only the marked hole keeps a marble.
step-arm = An arm is a block of six. The marked hole keeps a marble.
step-ell = These six form an L. The marked marble jumps first and last.
step-with-arrows = Follow the arrows, and remember them.
step-from-memory = The same jumps, from memory.
step-whole-solution = All of it, from memory.
lesson-with-arrows-done = Now without the arrows.
lesson-from-memory-done = You know this stage.
lesson-whole-solution-done = You know it by heart.
by-heart = By heart
whole-solution = The whole solution
next-stage = Next stage
next-from-memory = Without arrows
next-alone = Play it for real
stage-number = Stage { $number } of { $all }
stage-opening = Opening
stage-three = Block of three
stage-arm = Arm
stage-ell = An L
stage-finish = Finish
stage-right-corner = Right corner
stage-left-corner = Left corner
stage-gather = Up to the top
stage-sweep = Last chain
step-opening = Here marbles jump along the slants too.
step-right-corner = Empty the marked corner early.
step-left-corner = First make room in the bottom row.
step-gather = Bring the rest upwards.
step-sweep = The top marble jumps the last three.
step-three = Clear the outlined three: the marked marble jumps out and back.
step-finish = One last jump.
stray-other-marble = Keep to the same marble.
stray-chain-ends = From there, it cannot jump all the others.
stray-stranded = The marked marble is now cut off.
stray-away-from-block = Clear the outlined block first.
stray-block-spoilt = Now the block cannot be cleared by itself.
stray-target-lost = That jump loses the target.
stray-off-the-path = That jump leaves the solution.

## Drills

drill-progress = Level { $level }, solved: { $solved }
record-level = Level { $level } reached!
lesson-winning-jump = The winning jump
step-winning-jump = Only one first jump can lead to a single marble. Which?
stray-loses = That jump cannot win.
lesson-winning-jump-done = That is the one!
lesson-clear-block = Clear the block
step-clear-block = Empty the outlined block, leaving marbles only in the rings.
lesson-clear-block-done = Only the block is gone.
lesson-one-move = In one move
step-one-move = With one marble, take all the others.
lesson-one-move-done = One marble took them all.

## Reviews and solutions

review-start = The start
jump-number = Jump { $number } of { $all }
review-before = Before jump { $number }
review-spoken = { $title }: { $played }
review-spoken-better = { $title }: { $played }. Better: { $better }
# $finish is a number of marbles, or the next message.
review-at-best = At best: { $finish }
review-best-found = Best found: { $finish }
review-off-target = one, off target
review-summary = Jump { $number } mattered most. Dots on the graph are mistakes.
review-over-par = “Solution” shows how to win in { fact-moves }.
review-flawless = Every jump was right.
review-hopeless = This start has no better finish.
review-unknown = No better jump was found.
review-last-holes = From this start, a last marble can only end on a marked hole.
mistake-lost-game = Your jump (dashed) lost the game.
mistake-at-best = Your jump (dashed) leaves at least { $marbles } marbles.
mistake-unproved = After your jump (dashed), only worse finishes were found.
mistake-lost-target = Your jump (dashed) lost the target.
mistake-wasted = Your jump (dashed) cost you par.
reason-no-jump = It left no other.
reason-stranded = It cut off { $count ->
    [one] the marked marble
   *[other] the marked marbles
}.
reason-landed-alone = It landed where no other marble can reach it.
reason-doomed-pair = You could then reach one of the two marked marbles at most.
reason-left-behind = Even the best play now leaves a marble behind: the marked marble, or another if you fetch it.
reason-ends-elsewhere = The marks show where the best play then ends.
reason-more-moves = After it you needed { $moves } moves or more. Longer chains by one marble do it in { $par }.
watch-the-rescue = The better way fetches the marked marble first.
exercise-ask = Find a better jump than yours (dashed).
exercise-right = Yes! That keeps the best finish.
exercise-wrong = That loses the best finish. Try another.
exercise-unknown = The search cannot tell. Try another.
