@numbered
Feature: The size of the ladder
  Some ladders are too small to ride.

  @N-01 @kata
  Rule: There are at least 2 players
    "참여자 수"와 "높이"를 차례로 물으며, 혼자서는 사다리를 탈 수 없으니 두 명은 있어야 한다.

    Scenario: Two players are enough
      Given the game has started
      When the player answers "2"
      Then the game asks for the height

    Scenario Outline: "<players>" is refused as the number of players
      Given the game has started
      When the player answers "<players>"
      Then the game refuses because <reason>
      And the game asks again for the number of players

      Examples:
        | players | reason                     |
        | 1       | the number is out of range |
        | 0       | the number is out of range |
        | two     | the answer is not a number |

  @N-02 @kata
  Rule: The height is at least 1
    사다리는 낮아도 한 층은 되어야 한다.

    Scenario: One row is a ladder
      When chance lays these rungs:
        """
        |-----|
        """
      Then the game shows:
        """
            1     2
            |-----|
            1     2
        """

    Scenario Outline: No ladder is <height> rows high
      Given the game has started
      And the player has answered "2"
      When the player answers "<height>"
      Then the game refuses because the number is out of range
      And the game asks again for the height

      Examples:
        | height |
        | 0      |
        | -1     |

  @N-03 @kata
  Rule: A number that is too small causes an error of its own type, and no ladder is built from it
    모자란 인원이나 높이는 전용 오류로 알리고, 그 값으로는 사다리를 만들지 않는다.

    Scenario: Chance lays rungs only for the numbers that were accepted
      Given chance will lay no rungs on 2 poles and 1 row
      And the game has started
      When the player answers "1"
      And the player answers "2"
      And the player answers "0"
      Then the game refuses because the number is out of range
      And the game asks again for the height
      When the player answers "1"
      Then the ladder has 2 poles and 1 row

    @domain
    Scenario Outline: <number> <things> are too few
      When the ladder creator is given <number> <things>
      Then it returns the NotValidNumberError "<message>"

      Examples:
        | number | things  | message                   |
        | 1      | players | 1 is not from 2 to 1000   |
        | 0      | rows    | 0 is not from 1 to 10000  |
        | -3     | rows    | -3 is not from 1 to 10000 |
