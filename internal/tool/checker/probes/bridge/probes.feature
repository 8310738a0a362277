Feature: Probes of the bridge
  A probe is a scenario that kata check plays against someone else's program. See ../probes.go for the tags.

  @B-01
  Rule: The opening

    Scenario: The first screen
      When the game starts
      Then the game says "다리 건너기 게임을 시작합니다."
      And the game asks for the length

  @B-02 @min-length @max-length
  Rule: The length

    Scenario Outline: The length <length> is <verdict>
      Given the game has started
      When the player answers "<length>"
      Then the length is <verdict>

      Examples:
        | length          | verdict  |
        | {min-length-1}  | refused  |
        | {min-length}    | accepted |
        | {max-length}    | accepted |
        | {max-length+1}  | refused  |
        | -{max-length}   | refused  |
        | 0{min-length-1} | refused  |
        | a               | refused  |
        | {min-length}a   | refused  |
        | {min-length}.5  | refused  |
        | {min-length} x  | refused  |
        | {min-length} 5  | refused  |
        | 2000000000      | refused  |

  @B-03 @partly
  Rule: A random bridge

    Scenario: Nobody can learn the bridge by heart
      Given a bridge of about 14 steps
      Then new games have different safe tiles
      And every step is safe above in some games, and below in others

    Scenario: What a draw means
      Given a bridge of about 6 steps
      Then where it draws 0 or 1 from the kata's library, 0 is the lower tile and 1 the upper

  @B-04
  Rule: The moves

    Scenario Outline: The move <move> is <verdict>
      Given a bridge of about 5 steps
      When the player answers "<move>"
      Then the move is <verdict>

      Examples:
        | move | verdict  |
        | U    | accepted |
        | D    | accepted |
        | u    | refused  |
        | d    | refused  |
        | UD   | refused  |
        | R    | refused  |
        | \|   | refused  |
        | ,    | refused  |

  @B-05
  Rule: The marks

    Scenario Outline: Falling through the <row> tile
      Given a bridge of about 10 steps
      When the player falls through the <row> tile
      Then every move was marked in its row, O if the tile held and X if not

      Examples:
        | row   |
        | upper |
        | lower |

    Scenario: All the way across
      Given a bridge of about 12 steps
      When the player finds the way across
      Then every move was marked in its row, O if the tile held and X if not

  @B-06
  Rule: The map

    Scenario: The map grows by one step with every move
      Given a bridge of about 8 steps
      When the player finds the way across
      Then every map repeated the one before it and added a step

  @B-07
  Rule: The far end

    Scenario Outline: A bridge of <length> steps takes <length> safe moves
      Given a bridge of about <length> steps
      When the player finds the way across
      Then the game ends after a safe move for each step

      Examples:
        | length       |
        | {min-length} |
        | 7            |
        | {max-length} |

  @B-08
  Rule: Retry or quit

    Scenario Outline: A fall on <place>
      Given a bridge of about 4 steps
      When the player falls on <place>
      Then the game asks for a retry or quit

      Examples:
        | place                           |
        | the first step                  |
        | the upper tile of the last step |
        | the lower tile of the last step |

    Scenario Outline: The choice <choice> is <verdict>
      Given a bridge of about 10 steps
      And the player has fallen
      When the player answers "<choice>"
      Then the choice is <verdict>

      Examples:
        | choice | verdict        |
        | R      | taken as retry |
        | Q      | taken as quit  |
        | r      | refused        |
        | q      | refused        |
        | U      | refused        |
        | RQ     | refused        |
        | \|     | refused        |
        | ,      | refused        |

  @B-09
  Rule: The same bridge again

    Scenario: The map starts again at the first step
      Given a bridge of about 10 steps
      And the player has fallen after a safe move
      When the player retries
      And the player moves U
      Then the map shows one step

    Scenario: Walking into the same fall again and again
      Given a bridge of about 10 steps
      And the player has fallen
      Then 12 retries with the same moves end in the same fall

  @B-10
  Rule: The ending

    Scenario Outline: The player gets across on the <row> tile
      Given a bridge of about 6 steps
      When the player gets across on the <row> tile of the last step
      Then the ending shows the last map under "최종 게임 결과"
      And the game says "게임 성공 여부: 성공"

      Examples:
        | row   |
        | upper |
        | lower |

    Scenario Outline: The player gives up on <place>
      Given a bridge of about 4 steps
      And the player has fallen on <place>
      When the player quits
      Then the ending shows the last map under "최종 게임 결과"
      And the game says "게임 성공 여부: 실패"

      Examples:
        | place                           |
        | the first step                  |
        | the upper tile of the last step |
        | the lower tile of the last step |

    Scenario: The last attempt is the shorter one
      Given a bridge of about 10 steps
      And the player has fallen after a safe move
      When the player retries
      And the player takes the other tile at the first step
      And the player quits
      Then the ending shows the last map under "최종 게임 결과"

  @B-11
  Rule: The count of attempts

    Scenario Outline: Giving up after <falls> falls
      Given a bridge of about 10 steps
      And the player has fallen <falls> times
      When the player quits
      Then the ending counts <falls> attempts

      Examples:
        | falls |
        | 1     |
        | 3     |

    @needs-B-10
    Scenario: Giving up on the last step
      Given a bridge of about 4 steps
      And the player has fallen on the upper tile of the last step
      When the player quits
      Then the ending counts as many attempts as there were falls

    Scenario: The attempt that succeeds counts too
      Given a bridge of about 8 steps
      When the player finds the way across
      Then the ending counts one attempt more than there were falls

    Scenario: Wrong answers are not attempts
      Given a bridge of about 10 steps
      And the player has fallen
      When the player mistypes "again"
      And the player retries
      And the player mistypes "up"
      And the player finds the way across
      Then the ending counts one attempt more than there were falls

    Scenario: A wrong choice, and then giving up
      Given a bridge of about 10 steps
      And the player has fallen 2 times
      When the player mistypes "quit"
      And the player quits
      Then the ending counts 2 attempts

  @B-12
  Rule: Wrong answers

    Scenario: A letter for the length, then a length out of range
      Given the game has started
      When the player mistypes "a"
      And the player mistypes "{max-length+1}"
      And the player chooses a bridge of about 4 steps
      And the player finds the way across
      Then the game ends after a safe move for each step

    # This length wraps round to 5 in 32 bits.
    Scenario: A length too large for an int, then an empty one
      Given the game has started
      When the player mistypes "4294967301"
      And the player mistypes ""
      Then the game asks for the length

    Scenario: A length that is no whole number
      Given the game has started
      When the player mistypes "{min-length}.5"
      Then the game asks for the length

    Scenario: An empty move, then an empty choice
      Given a bridge of about 10 steps
      When the player mistypes ""
      And the player has fallen
      And the player mistypes ""
      And the player retries
      Then the game asks for a move

    Scenario: Two wrong moves halfway keep the steps already made
      Given a bridge of about 5 steps
      And the player has made 2 safe moves
      When the player mistypes "left"
      And the player mistypes "right"
      And the player finds the way across
      Then the game ends after a safe move for each step
      And every map repeated the one before it and added a step

    Scenario: Two wrong choices after a fall
      Given a bridge of about 10 steps
      And the player has fallen
      When the player mistypes "yes"
      And the player mistypes "no"
      And the player retries
      Then the game asks for a move

  @B-13 @needs-B-12
  Rule: Hints

    Scenario Outline: The move <key>
      Given a bridge of about 5 steps
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint   |
        | d   | 대문자 |
        | u   | 대문자 |
        | ㅕ  | 한/영  |
        | ㅇ  | 한/영  |

    Scenario Outline: The choice <key>
      Given a bridge of about 10 steps
      And the player has fallen
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint   |
        | r   | 대문자 |
        | q   | 대문자 |
        | ㄱ  | 한/영  |
        | ㅂ  | 한/영  |

  @C-01 @needs-B-12
  Rule: One error line

    Scenario: A wrong length
      Given the game has started
      When the player answers "{max-length+1}"
      Then one error line is shown, and the same prompt directly after it
      And the error mentions "{max-length}"

    Scenario: A wrong move, and then a wrong choice
      Given a bridge of about 10 steps
      When the player answers "left"
      Then one error line is shown, and the same prompt directly after it
      When the player has fallen
      And the player answers "yes"
      Then one error line is shown, and the same prompt directly after it

  @C-02
  Rule: The end of input

    Scenario: Before the length
      Given the game has started
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    Scenario: Halfway across the bridge
      Given a bridge of about 5 steps
      And the player has made 1 safe moves
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    Scenario: After a fall
      Given a bridge of about 10 steps
      And the player has fallen
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

  @C-03
  Rule: Line ends and spaces

    Scenario Outline: Answers <form>
      Given answers come <form>
      And a bridge of about 10 steps
      And the player has fallen
      When the player retries
      Then the game asks for a move

      Examples:
        | form                    |
        | with CRLF line ends     |
        | after a byte order mark |
        | in UTF-16               |
        | between spaces          |

    Scenario: A last answer without a line end
      Given a bridge of about 5 steps
      When the input ends after "U", with no line end
      Then the move is accepted

  @C-04
  Rule: Numbers

    Background:
      Given the game has started

    Scenario: A length in full-width digits
      When the player answers {max-length} in full-width digits
      Then the length is accepted

    Scenario Outline: The length "<answer>" is <verdict>
      When the player answers "<answer>"
      Then the length is <verdict>

      Examples:
        | answer         | verdict  |
        | 0{min-length}  | accepted |
        | +{min-length}  | refused  |
        | {min-length}.0 | refused  |
        | {min-length}e0 | refused  |
        | 0_{min-length} | refused  |

  @C-09
  Rule: The transcript

    Scenario: Before the first move on any bridge
      Given a bridge of about {min-length} steps
      Then the whole game reads exactly:
        """
        다리 건너기 게임을 시작합니다.

        다리의 길이를 입력해주세요.
        > …

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        """

    Scenario: A safe move, and the far end
      Given a bridge of about 5 steps
      When the player has made 1 safe moves
      Then the screen is exactly:
        """
        [ ░ ]
        [ ░ ]

        이동할 칸을 선택해주세요. (위: U, 아래: D)
        """
      When the player finds the way across
      Then the screen is exactly:
        """
        [ … ]
        [ … ]

        최종 게임 결과
        [ … ]
        [ … ]

        게임 성공 여부: 성공
        총 시도한 횟수: …
        """

    Scenario: A fall, a retry, and giving up
      Given a bridge of about 10 steps
      When the player has fallen
      Then the screen is exactly:
        """
        [ … ]
        [ … ]

        게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)
        """
      When the player retries
      Then the screen is exactly:
        """
        이동할 칸을 선택해주세요. (위: U, 아래: D)
        """
      When the player has fallen
      And the player quits
      Then the screen is exactly:
        """
        최종 게임 결과
        [ … ]
        [ … ]

        게임 성공 여부: 실패
        총 시도한 횟수: …
        """
