@bridge
Feature: Crossing
  The player steps forward one tile at a time, and a map shows how it went.

  @B-04 @kata
  Rule: A move is a capital U or D
    한 걸음마다 어디를 밟을지 묻고, 대문자 U(위)와 D(아래)만 받는다.

    Scenario Outline: The move <move> is <verdict>
      Given a bridge of 5 steps
      When the player answers "<move>"
      Then the move is <verdict>

      Examples:
        | move | verdict  |
        | U    | accepted |
        | D    | accepted |
        | u    | refused  |
        | UD   | refused  |
        | R    | refused  |

  @B-05 @kata
  Rule: A safe tile shows O and the other X, in the row that was chosen
    밟은 칸이 버티면 O, 깨지면 X가 고른 쪽 줄에 나타난다.

    @scripted
    Scenario: One tile holds and the next gives way
      Given a bridge whose safe tiles are D, D, U
      When the player moves D, U
      Then the map is:
        """
        [   | X ]
        [ O |   ]
        """

    Scenario Outline: Falling through the <row> tile
      Given a bridge of 10 steps
      When the player falls through the <row> tile
      Then every move was marked in its row, O if the tile held and X if not

      Examples:
        | row   |
        | upper |
        | lower |

    Scenario: All the way across
      Given a bridge of 12 steps
      When the player finds the way across
      Then every move was marked in its row, O if the tile held and X if not

  @B-06 @kata
  Rule: After each move the map shows every step of this attempt
    움직일 때마다 이번 시도에서 밟은 칸을 왼쪽부터 모두, 윗줄과 아랫줄로 그려 준다.

    @scripted
    Scenario: Three steps into a longer bridge
      Given a bridge whose safe tiles are U, D, U, U
      When the player moves U, D, U
      Then the map is:
        """
        [ O |   | O ]
        [   | O |   ]
        """

    Scenario: The map grows by one step with every move
      Given a bridge of 8 steps
      When the player finds the way across
      Then every map repeated the one before it and added a step

  @B-07 @kata
  Rule: Reaching the far end ends the game
    마지막 칸까지 무사히 밟으면 게임이 끝난다.

    Scenario Outline: A bridge of <length> steps takes <length> safe moves
      Given a bridge of <length> steps
      When the player finds the way across
      Then the game ends after <length> safe moves in a row

      Examples:
        | length |
        | 3      |
        | 7      |
        | 20     |
