@bridge
Feature: Mistakes at the keyboard
  A typing mistake never costs the player the game.

  @B-12 @kata
  Rule: A wrong answer gets an [ERROR] message and the same question again
    답이 틀리면 [ERROR]가 앞에 붙은 안내가 나오고, 틀린 그 질문만 다시 묻는다.

    Scenario: A letter for the length
      Given chance draws 1, 0, 0
      And the game has started
      When the player answers "a"
      Then the game refuses because the answer is not a number
      And the game asks again for the length
      When the player answers "3"
      Then the game only asks for a move

    Scenario: A wrong move halfway keeps the steps and the attempts as they were
      Given a bridge whose safe tiles are U, D, D
      And the player has moved U
      When the player answers "left"
      Then the game refuses because the answer is not one of the choices
      And the game asks again for a move
      When the player moves D, D
      Then the game says "총 시도한 횟수: 1"

    Scenario: A wrong choice after a fall
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player answers "yes"
      Then the game refuses because the answer is not one of the choices
      And the game asks again for a retry or quit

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
      Then the game refuses because <reason>
      And the game asks again for the length

      Examples:
        | length | reason                     |
        | 2      | the number is out of range |
        | 21     | the number is out of range |
        | -5     | the number is out of range |
        | 3.5    | the answer is not a number |

  @B-04 @kata
  Rule: A move is a capital U or D
    한 걸음마다 어디를 밟을지 묻고, 대문자 U(위)와 D(아래)만 받는다.

    Scenario: U and D are moves
      Given a bridge whose safe tiles are U, D, D
      When the player answers "U"
      And the player answers "D"
      Then the tile holds

    Scenario Outline: "<answer>" is not a move
      Given a bridge whose safe tiles are U, D, D
      When the player answers "<answer>"
      Then the game refuses because <reason>
      And the game asks again for a move

      Examples:
        | answer | reason                               |
        | u      | the letter is in lower case          |
        | UD     | the answer is not one of the choices |
        | R      | the answer is not one of the choices |
        |        | the answer is not one of the choices |

  @B-13 @house
  Rule: A key typed in lower case or in Korean mode gets a hint
    소문자로 쳤으면 대문자로 치라고, 한글 상태에서 쳤으면 한/영 키를 누르라고 일러 준다.

    Scenario Outline: The move <key>
      Given a bridge whose safe tiles are U, U, U
      When the player answers "<key>"
      Then the game refuses because <reason>

      Examples:
        | key | reason                               |
        | d   | the letter is in lower case          |
        | ㅕ  | the keyboard is in Korean mode       |
        | ㅇ  | the keyboard is in Korean mode       |
        | ㅂ  | the answer is not one of the choices |

    Scenario Outline: The choice <key>
      Given a bridge whose safe tiles are U, U, U
      And the player has moved D
      When the player answers "<key>"
      Then the game refuses because <reason>

      Examples:
        | key | reason                         |
        | r   | the letter is in lower case    |
        | q   | the letter is in lower case    |
        | ㄱ  | the keyboard is in Korean mode |
        | ㄲ  | the keyboard is in Korean mode |
        | ㅂ  | the keyboard is in Korean mode |
        | ㅃ  | the keyboard is in Korean mode |

  @B-14 @house
  Rule: An error message says what is wrong, and then what is allowed
    오류 메시지는 무엇이 잘못되었는지 알려 준 다음, 입력할 수 있는 값을 안내한다.

    Scenario: A length that is too short
      Given the game has started
      When the player answers "2"
      Then the game shows:
        """
        [ERROR] 범위를 벗어났습니다. 길이는 3부터 20까지의 숫자여야 합니다.
        """

    Scenario: A move in lower case
      Given a bridge whose safe tiles are U, D, D
      When the player answers "u"
      Then the game shows:
        """
        [ERROR] 소문자 대신 대문자를 써야 합니다. 위 칸은 U, 아래 칸은 D입니다.
        """

    Scenario: A choice in Korean mode
      Given a bridge whose safe tiles are U, D, D
      And the player has moved D
      When the player answers "ㄱ"
      Then the game shows:
        """
        [ERROR] 한글 입력 상태이니 한/영 키를 눌러주세요. 다시 하려면 R, 그만두려면 Q입니다.
        """
