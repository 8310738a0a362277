@ladder
Feature: Rows and rungs
  The player says how many rows there are, and chance lays the rungs in them.

  @L-12 @kata
  Rule: Rungs are random, and never side by side in a row
    가로줄은 판마다 다르게 놓이고, 한 층에서 둘이 맞붙는 일은 없다.

    Scenario: A player never has to choose between left and right
      When the game builds 200 ladders of 5 poles and 8 rows
      Then no two rungs touch, though some rows have two
      And every gap of every row has a rung in some ladders, and none in others

  @L-11 @kata
  Rule: The height is a whole number from 1 to 10,000, and the ladder has that many rows
    높이는 1에서 10,000 사이의 정수이며, 사다리는 꼭 그만큼의 층으로 그려진다.

    Background:
      Given the players "ann,bob" and the results "100,200"

    Scenario Outline: A height of <height>
      Given chance will lay no rungs on 2 poles and <height> rows
      When the player answers "<height>"
      Then the ladder has 2 poles and <height> rows

      Examples:
        | height |
        | 1      |
        | 7      |
        | 10000  |

    Scenario Outline: No ladder is <height> rows high
      When the player answers "<height>"
      Then the game refuses because <reason>
      And the game asks again for the height

      Examples:
        | height | reason                     |
        | 0      | the number is out of range |
        | -3     | the number is out of range |
        | 10001  | the number is out of range |
        | 2.5    | the answer is not a number |
        | high   | the answer is not a number |
