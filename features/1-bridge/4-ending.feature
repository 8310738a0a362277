@bridge
Feature: The ending
  Whether the player crosses or gives up, the game closes with a summary.

  @B-10 @kata
  Rule: The ending shows the last attempt's map and whether the player succeeded
    끝날 때는 마지막 시도의 지도와 함께 성공인지 실패인지 알려 준다.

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

  @B-11 @kata
  Rule: The ending counts attempts, the first included
    시도 횟수는 첫 도전을 1로 치고 다시 도전할 때마다 하나씩 늘며, 잘못 친 답은 세지 않는다.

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
