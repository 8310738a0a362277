@ladder
Feature: The ladder
  What is printed is the ladder itself: anyone can follow it with a finger.

  @L-11 @kata
  Rule: The height is a whole number from 1 to 10,000, and the ladder has that many rows
    높이는 1에서 10,000 사이의 정수이며, 사다리는 꼭 그만큼의 층으로 그려진다.

    Scenario Outline: A height of <height>
      When <players> players ask for the height "<height>"
      Then the ladder has <players> poles and <height> rows

      Examples:
        | players | height |
        | 2       | 1      |
        | 4       | 7      |
        | 3       | 10000  |

    Scenario Outline: No ladder is <height> rows high
      When 3 players ask for the height "<height>"
      Then the game refuses

      Examples:
        | height |
        | 0      |
        | 10001  |
        | 2.5    |

  @L-12 @kata
  Rule: Rungs are random, and never side by side in a row
    가로줄은 판마다 다르게 놓이고, 한 층에서 둘이 맞붙는 일은 없다.

    Scenario: No ladder is like the last
      Given a ladder of 8 players and 10 rows
      Then the rows are not all alike
      And new games have different ladders

    Scenario: A player never has to choose between left and right
      Given a ladder of 8 players and 10 rows
      Then no two rungs touch, in this game or in 3 more

  @L-13 @kata
  Rule: Names stand above and results below, with each name right-aligned to its pole
    이름은 사다리 위에, 결과는 아래에 놓고, 이름의 끝 글자를 다섯 칸 폭의 자기 세로줄에 맞춘다.

    Scenario: Names of every length
      Given a ladder from "jo,james,a,dave" to "100,200,300,400"
      Then the labels above the ladder are "jo,james,a,dave"
      And the labels below the ladder are "100,200,300,400"
      And the poles stand 6 cells apart, and each name ends right over its pole

  @L-14 @kata
  Rule: A player's result is the one reached by following the printed ladder
    각자의 결과는 화면에 그려진 사다리를 그대로 따라 내려가서 닿는 결과다.

    Scenario: Eight players follow their paths
      Given a ladder of 8 players and 10 rows
      Then every result is the one at the end of the player's path, in this game and in 2 more
