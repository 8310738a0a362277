@bridge
Feature: Mistakes at the keyboard
  A slip of the finger never costs the player the game.

  @B-12 @kata
  Rule: A wrong answer gets an [ERROR] message and the same question again
    답이 틀리면 [ERROR]가 앞에 붙은 안내가 나오고, 틀린 그 질문만 다시 묻는다.

    Scenario: A letter for the length
      Given chance draws 1, 0, 0
      And the game has started
      When the player answers "a"
      Then the game refuses, and asks for the length again
      When the player answers "3"
      Then the game asks for a move

    Scenario: A wrong move halfway keeps the steps and the attempts as they were
      Given a bridge whose safe tiles are U, D, D
      And the player has moved U
      When the player answers "left"
      Then the game refuses, and asks for a move again
      When the player moves D, D
      Then the game says "총 시도한 횟수: 1"

    Scenario: A wrong choice after a fall
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player answers "yes"
      Then the game refuses, and asks for a retry or quit again

  @B-02 @kata
  Rule: The length is a number from 3 to 20
    다리는 짧게는 3칸, 길게는 20칸까지 놓을 수 있다.

    Scenario Outline: A bridge of <length> steps is built
      Given chance draws <draws>
      And the game has started
      When the player answers "<length>"
      Then the game asks for a move

      Examples:
        | length | draws                                                      |
        | 3      | 1, 0, 0                                                    |
        | 20     | 1, 0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 0, 0 |

    Scenario Outline: No bridge is <length> steps long
      Given the game has started
      When the player answers "<length>"
      Then the game refuses, and asks for the length again

      Examples:
        | length |
        | 2      |
        | 21     |
        | -5     |
        | 3.5    |

  @B-04 @kata
  Rule: A move is a capital U or D
    한 걸음마다 어디를 밟을지 묻고, 대문자 U(위)와 D(아래)만 받는다.

    Scenario: U and D are moves
      Given a bridge whose safe tiles are U, D, D
      When the player answers "U"
      And the player answers "D"
      Then the tile holds

    Scenario Outline: "<answer>" is no move
      Given a bridge whose safe tiles are U, D, D
      When the player answers "<answer>"
      Then the game refuses, and asks for a move again

      Examples:
        | answer |
        | u      |
        | UD     |
        | R      |
        |        |

  @B-13 @house
  Rule: The right key in the wrong mode gets a hint
    소문자로 쳤으면 대문자로 치라고, 한글 상태에서 쳤으면 한/영 키를 누르라고 일러 준다.

    Scenario Outline: The move <key>
      Given a bridge whose safe tiles are U, U, U
      When the player answers "<key>"
      Then the error mentions "<hint>"

      Examples:
        | key | hint            |
        | d   | 대문자          |
        | ㅕ  | 한/영           |
        | ㅇ  | 한/영           |
        | ㅂ  | 고를 수 없는 답 |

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
