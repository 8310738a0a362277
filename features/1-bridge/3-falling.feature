@bridge
Feature: Falling and trying again
  A fall costs an attempt, but what the player learned about the bridge stays true.

  @B-08 @kata
  Rule: After a fall the player chooses R to retry or Q to quit
    어느 칸에서 떨어지든 다시 할지(R) 그만둘지(Q)를 묻고, 다른 답은 받지 않는다.

    Scenario Outline: A fall on the <which> step
      Given a bridge of 4 steps
      When the player falls on the <which> step
      Then the game asks for a retry or quit

      Examples:
        | which |
        | first |
        | last  |

    Scenario Outline: The choice <choice> is <verdict>
      Given a bridge of 10 steps
      And the player has fallen
      When the player answers "<choice>"
      Then the choice is <verdict>

      Examples:
        | choice | verdict        |
        | R      | taken as retry |
        | Q      | taken as quit  |
        | r      | refused        |
        | U      | refused        |
        | RQ     | refused        |

  @B-09 @kata
  Rule: A retry clears the map and keeps the bridge
    다시 도전하면 지도는 비워지지만 안전한 칸의 자리는 바뀌지 않는다.

    @scripted
    Scenario: The second attempt avoids the tile that broke
      Given a bridge whose safe tiles are D, U, U
      And the player has moved D, D
      When the player retries
      And the player moves D, U
      Then the map is:
        """
        [   | O ]
        [ O |   ]
        """

    Scenario: The map starts again at the first step
      Given a bridge of 10 steps
      And the player has fallen
      When the player retries
      And the player moves U
      Then the map shows one step

    Scenario: Walking into the same fall again and again
      Given a bridge of 10 steps
      And the player has fallen
      Then 12 retries with the same moves end in the same fall
