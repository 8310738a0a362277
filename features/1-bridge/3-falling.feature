@bridge
Feature: Falling and trying again
  A fall costs an attempt, but what the player learned about the bridge stays true.

  @B-08 @kata
  Rule: After a fall the player chooses R to retry or Q to quit
    어느 칸에서 떨어지든 다시 할지(R) 그만둘지(Q)를 묻고, 다른 답은 받지 않는다.

    Scenario Outline: A fall on the <which> step
      Given a bridge whose safe tiles are U, D, D
      When the player moves <moves>
      Then the game asks for a retry or quit

      Examples:
        | which | moves   |
        | first | D       |
        | last  | U, D, U |

    Scenario Outline: After the choice <choice>, the game <goes on>
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player answers "<choice>"
      Then the game <goes on>

      Examples:
        | choice | goes on                        |
        | R      | only asks for a move           |
        | Q      | ends                           |
        | r      | asks again for a retry or quit |
        | U      | asks again for a retry or quit |
        | RQ     | asks again for a retry or quit |

  @B-09 @kata
  Rule: A retry clears the map and keeps the bridge
    다시 도전하면 지도는 비워지지만 안전한 칸의 자리는 바뀌지 않는다.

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

    Scenario: The same moves end in the same fall
      Given a bridge whose safe tiles are D, U, U
      And the player has moved D, D
      When the player retries
      And the player moves D, D
      Then the map is:
        """
        [   |   ]
        [ O | X ]
        """
