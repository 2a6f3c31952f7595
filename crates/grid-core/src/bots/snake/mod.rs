//! Autopilots for Snake.
//!
//! A *tour* is a loop through every cell. A snake that lies on one in one piece and follows it cannot crash, wherever food
//! falls. Both bots see only what a player sees: they never read the game's generator or play a copy of the game ahead.
//! The same game gives the same moves.
//!
//! # What is guaranteed
//!
//! | Board | `best` | `cycle` |
//! |---|---|---|
//! | Empty, with an even side | Wins | Wins |
//! | Obstacles made of aligned 2 x 2 blocks, in an even by even board | Wins | Wins |
//! | Empty and walled, odd by odd | Wins by the default rules. With `tail_is_solid` or `growth` above 1, fills all but one cell | No guarantee |
//! | Any other board on which a tour is found | Wins | Wins |
//! | No tour found | No guarantee | No guarantee |
//!
//! A guarantee holds from the moment that the body lies on a tour. That is at once for a snake of length 1. A longer one may
//! start, or be handed over, in a place that no tour fits. It then makes its way to one, which nearly always succeeds.
//!
//! Finding a tour among arbitrary obstacles is NP-complete, so the search can miss one. It is not tried on a map of more than
//! 32,768 cells, nor are streets laid on one of more than 512 x 512.
//!
//! A game of one bot always ends, on any board. How well the bots play with no tour, or against another snake, is only observed.
//!
//! # How `best` works
//!
//! It takes the first of three methods that fits the board, and chooses again when the board changes.
//!
//! ## One-way streets
//!
//! The board is cut into blocks of 2 x 2 cells that all turn the same way, and a local rule keeps a tour in hand. An odd side gets
//! one row of blocks that are three cells deep.
//!
//! The bot plans once for each food, and only the body at the end of the route has to obey the rule. So a route may use cells
//! that the tail will have left, and may close a loop with a part of the body that will have gone by the time it eats. Among the
//! routes that are nearly shortest it takes the one that touches the fewest new blocks and faces, which keeps the body compact
//! and the next food near. If the search finds nothing, it follows a tour.
//!
//! On an odd by odd board no tour exists. There the streets leave out one cell beside a corner, and the snake goes through it
//! in place of the corner when food lies there.
//!
//! The blocks and their one-way streets are the "cell tree" of <https://github.com/twanvl/snake>.
//!
//! ## A tour that bends
//!
//! Where obstacles do not fit the blocks, bipartite matching covers the board with loops, which are then joined into one. The bot
//! takes the shortest way to the food if the tour can be mended round the body that results. If not, it follows the tour for a few
//! steps and tries again.
//!
//! The streets do not cross a wrapping edge and this method does, so on a wrapping board a short snake uses it too.
//!
//! ## Foraging
//!
//! With no tour, the bot takes the shortest way to the food if it can then reach its own track or another loop that is long
//! enough. Otherwise it waits, on steps that keep such a loop in reach. When it has waited long, it eats even if that is fatal, as
//! in a dead end. If it cannot reach the food at all, it crashes on purpose.
//!
//! `cycle` also forages when it has no tour.
//!
//! # Bonus food
//!
//! `best` goes for a bonus first if it can get there in time, on the same terms of safety as for food.
//!
//! # Against another snake
//!
//! The bot decides at every step, in this order of importance:
//!
//! 1. Keep a way on.
//! 2. Keep off any cell that the other head can enter, now and at the next step.
//! 3. Keep enough cells that it reaches first, so as not to be shut in.
//! 4. Race for the bonus or the food, unless the other snake is nearer.
//! 5. Take ground, which puts it nearer the next food.
//!
//! # Modes and strengths
//!
//! With several foods, new walls, poison or a clock, neither bot plans a tour. Both go for the nearest food when they can see a way on
//! afterwards, and cross poison only when there is no other step.

mod best;
mod cycle;
mod duel;
mod forage;
mod pilot;
mod rival;
mod room;
mod streets;
#[cfg(test)]
mod tests;
mod tour;
mod view;

pub use best::Best;
pub use cycle::Cycle;
pub use rival::Rival;
