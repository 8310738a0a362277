Feature: Wrong answers and the end of input
  After a wrong answer the game prints an error and asks again. It ends early only if the input ends.

  @C-01 @house
  Rule: A wrong answer gets one error line and the same prompt, and earlier answers are kept
    틀린 답에는 까닭과 받을 수 있는 답을 한 줄로 알려 주고 곧바로 다시 물으며, 앞서 한 답은 그대로 둔다.

    @bridge
    Scenario: On the bridge
      Given "dari bridge --seed 1" has started
      When the player answers "21"
      Then one error line is shown, and the same prompt directly after it
      And the error mentions "20"

    @numbered
    Scenario: On the numbered ladder
      Given "dari numbered --seed 1" has started
      When the player answers "3", "0"
      Then one error line is shown, and the same prompt directly after it

    @ladder
    Scenario: The names are still there after twenty wrong heights
      Given "dari ladder --seed 1" has started
      And the player has answered "ann,bob", "100,200"
      When the player answers "high" 20 times
      Then one error line is shown, and the same prompt directly after it
      When the player answers "3"
      Then the game says "ann   bob"

    @ladder
    Scenario Outline: An answer that is quoted back takes at most 40 cells
      Given "dari ladder --seed 1" has started
      When the player answers "ann,<name>"
      Then the error mentions "'<quoted>'"

      Examples:
        | name                                      | quoted                                   |
        | 1234567890123456789012345678901234567890  | 1234567890123456789012345678901234567890 |
        | 12345678901234567890123456789012345678901 | 12345678901234567890123456789012345678.. |

  @C-02 @house
  Rule: The end of input is an error until the game has shown an outcome
    결과가 나오기 전에 입력이 끊기면 오류로 끝나고, 사다리가 한 번이라도 답한 뒤라면 조용히 끝난다.

    @bridge
    Scenario: Halfway across the bridge
      Given "dari bridge --seed 1" has started
      And the player has answered "5", "U"
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    @numbered
    Scenario: Before the first ride
      Given "dari numbered --seed 1" has started
      And the player has answered "2", "3"
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    @numbered
    Scenario: After the first ride
      Given "dari numbered --seed 1" has started
      And the player has answered "2", "3"
      And the player has answered "1"
      When the input ends
      Then no error is shown
      And the game ends with status 0

    @ladder
    Scenario: Before anybody knows their result
      Given "dari ladder --seed 1" has started
      And the player has answered "ann,bob,cat", "1,2,3", "5"
      When the input ends
      Then the last line is the only error
      And the game ends with status 1

    @ladder
    Scenario: After one player's result has been shown
      Given "dari ladder --seed 1" has started
      And the player has answered "ann,bob,cat", "1,2,3", "5"
      And the player has answered "ann"
      When the input ends
      Then no error is shown
      And the game ends with status 0
