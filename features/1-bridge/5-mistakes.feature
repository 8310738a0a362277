@bridge
Feature: Mistakes at the keyboard
  A slip of the finger never costs the player the game.

  @B-12 @kata
  Rule: A wrong answer gets an [ERROR] message and the same question again
    답이 틀리면 [ERROR]가 앞에 붙은 안내가 나오고, 틀린 그 질문만 다시 묻는다.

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

  @B-13 @house
  Rule: The right key in the wrong mode gets a hint
    소문자로 쳤으면 대문자로 치라고, 한글 상태에서 쳤으면 한/영 키를 누르라고 일러 준다.

    Scenario Outline: The move <key>
      Given a bridge of 5 steps
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint   |
        | d   | 대문자 |
        | ㅕ  | 한/영  |
        | ㅇ  | 한/영  |

    @scripted
    Scenario Outline: The choice <key>
      Given a bridge whose safe tiles are U, U, U
      And the player has moved D
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint   |
        | r   | 대문자 |
        | q   | 대문자 |
        | ㄱ  | 한/영  |
        | ㄲ  | 한/영  |
        | ㅂ  | 한/영  |
        | ㅃ  | 한/영  |
