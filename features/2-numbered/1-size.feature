@numbered
Feature: The size of the ladder
  The player says how many take part and how high the ladder is.

  @N-01 @kata
  Rule: There are at least 2 players
    혼자서는 사다리를 탈 수 없으니 두 명은 있어야 한다.

    Scenario Outline: With <players> taking part, the game <verdict>
      When the player asks for <players> players and 3 rows
      Then the game <verdict>

      Examples:
        | players | verdict          |
        | 2       | draws the ladder |
        | 1       | refuses          |
        | 0       | refuses          |

  @N-02 @kata
  Rule: The height is at least 1
    사다리는 낮아도 한 층은 되어야 한다.

    Scenario Outline: At a height of <height>, the game <verdict>
      When the player asks for 2 players and <height> rows
      Then the game <verdict>

      Examples:
        | height | verdict          |
        | 1      | draws the ladder |
        | 0      | refuses          |
        | -1     | refuses          |

  @N-03 @kata
  Rule: A number that is too small is an error of its own type, and makes no ladder
    모자란 인원이나 높이는 전용 오류로 알리고, 그 값으로는 사다리를 만들지 않는다.

    @domain
    Scenario Outline: <players> players and <height> rows
      When the model is asked for a ladder of <players> poles and <height> rows
      Then it answers with a number error about <wrong>, and no ladder

      Examples:
        | players | height | wrong |
        | 1       | 5      | 1     |
        | 5       | 0      | 0     |

  @N-04 @kata
  Rule: A ladder has a pole per player, as many rows as its height, and at first no rungs
    새 사다리는 사람 수만큼의 세로줄과 높이만큼의 층으로 되어 있고, 가로줄은 아직 없다.

    Scenario: Four players and seven rows
      When the player asks for 4 players and 7 rows
      Then the ladder has 4 poles and 7 rows

    @domain
    Scenario: Before any rung is laid
      When the model is asked for a ladder of 3 poles and 2 rows
      Then the directions of its rows are:
        """
        0 0 0
        0 0 0
        """
