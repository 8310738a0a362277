@bridge
Feature: Probes of the bridge

  @B-01
  Rule: The opening

    Scenario: The first screen
      When the game starts
      Then the game says "다리 건너기 게임을 시작합니다."
      And the game asks for the length

  @B-02
  Rule: The length

    Scenario Outline: The length <length> is <verdict>
      Given the game has started
      When the player answers "<length>"
      Then the length is <verdict>

      Examples:
        | length | verdict  |
        | 2      | refused  |
        | 3      | accepted |
        | 20     | accepted |
        | 21     | refused  |
        | -5     | refused  |
        | a      | refused  |

  @B-03
  Rule: A random bridge

    Scenario: Nobody can learn the bridge by heart
      Given a bridge of 14 steps
      Then new games have different safe tiles
      And every step is safe above in some games, and below in others

  @B-04
  Rule: The moves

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

  @B-05
  Rule: The marks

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

  @B-06
  Rule: The map

    Scenario: The map grows by one step with every move
      Given a bridge of 8 steps
      When the player finds the way across
      Then every map repeated the one before it and added a step

  @B-07
  Rule: The far end

    Scenario Outline: A bridge of <length> steps takes <length> safe moves
      Given a bridge of <length> steps
      When the player finds the way across
      Then the game ends after <length> safe moves in a row

      Examples:
        | length |
        | 3      |
        | 7      |
        | 20     |

  @B-08
  Rule: Retry or quit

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

  @B-09
  Rule: The same bridge again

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

  @B-10
  Rule: The ending

    Scenario: The player gets across
      Given a bridge of 6 steps
      When the player finds the way across
      Then the ending shows the last map under "최종 게임 결과"
      And the game says "게임 성공 여부: 성공"

    Scenario Outline: The player gives up on the <which> step
      Given a bridge of 4 steps
      And the player has fallen on the <which> step
      When the player quits
      Then the ending shows the last map under "최종 게임 결과"
      And the game says "게임 성공 여부: 실패"

      Examples:
        | which |
        | first |
        | last  |

  @B-11
  Rule: The count of attempts

    Scenario Outline: Giving up after <falls> falls
      Given a bridge of 10 steps
      And the player has fallen <falls> times
      When the player quits
      Then the ending counts <falls> attempts

      Examples:
        | falls |
        | 1     |
        | 3     |

    Scenario: The attempt that succeeds counts too
      Given a bridge of 8 steps
      When the player finds the way across
      Then the ending counts one attempt more than there were falls

    Scenario: Wrong answers are not attempts
      Given a bridge of 10 steps
      And the player has fallen
      When the player mistypes "again"
      And the player retries
      And the player mistypes "up"
      And the player finds the way across
      Then the ending counts one attempt more than there were falls

  @B-12
  Rule: Wrong answers

    Scenario: A letter for the length, then a length out of range
      Given the game has started
      When the player mistypes "a"
      And the player mistypes "99"
      And the player chooses a bridge of 4 steps
      And the player finds the way across
      Then the game ends after 4 safe moves in a row

    Scenario: A wrong move halfway keeps the steps already made
      Given a bridge of 5 steps
      And the player has made 2 safe moves
      When the player mistypes "left"
      And the player finds the way across
      Then the game ends after 5 safe moves in a row

    Scenario: A wrong choice after a fall
      Given a bridge of 10 steps
      And the player has fallen
      When the player mistypes "yes"
      And the player retries
      Then the game asks for a move

  @B-13
  Rule: Hints

    Scenario Outline: The move <key>
      Given a bridge of 5 steps
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint   |
        | d   | 대문자 |
        | ㅕ  | 한/영  |
        | ㅇ  | 한/영  |

  @C-01
  Rule: One error line

    Scenario: On the bridge
      Given the game has started
      When the player answers "21"
      Then one error line is shown, and the same prompt directly after it
      And the error mentions "20"

  @C-02
  Rule: The end of input

    Scenario: Halfway across the bridge
      Given the game has started
      And the player has answered "5", "U"
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

  @C-03
  Rule: Line ends and spaces

    Scenario: Spaces around a length and a move
      Given the game has started
      When the player answers "  3\t", " U "
      Then no error is shown

  @C-04
  Rule: Numbers

    Background:
      Given the game has started

    Scenario Outline: The length "<answer>" is <verdict>
      When the player answers "<answer>"
      Then the length is <verdict>

      Examples:
        | answer | verdict  |
        | １０   | accepted |
        | 09     | accepted |
        | +3     | refused  |
        | 3.0    | refused  |

  @C-09
  Rule: The transcript

    Scenario: Before the first move on any bridge
      Given a bridge of 3 steps
      Then the whole game reads exactly:
        """
        다리 건너기 게임을 시작합니다.

        다리의 길이를 입력해주세요.
        > 3

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        """
