Feature: What counts as an answer
  Answers come from keyboards, chats and files saved on Windows.
  In these steps, an escape such as \t or \x1b represents a character that cannot be seen.

  @C-03 @house
  Rule: Line ends, byte order marks and spaces around an answer change nothing
    줄 끝 방식이나 BOM, 답 앞뒤의 공백이 달라도 같은 답으로 읽는다.

    @ladder
    Scenario Outline: Answers from a file <form>
      Given "dari ladder --seed 1" has started
      When the game reads the answers "철수,영희", "꽝,커피", "3", "all" from a file <form>
      Then the game says "철수 :"
      And no error is shown
      And the game ends with status 0

      Examples:
        | form                   |
        | with CRLF line ends    |
        | with a byte order mark |
        | in UTF-16              |
        | without a last newline |

    @bridge
    Scenario: Spaces around a length and a move
      Given "dari bridge --seed 1" has started
      When the player answers "  3\t", " U "
      Then no error is shown

  @C-04 @house @bridge
  Rule: A number consists of digits, with an optional minus sign
    숫자는 전각을 포함한 0~9로만 쓰고, 음수는 범위를 벗어난 수로 보며, 더하기표나 소수점이 붙으면 숫자로 치지 않는다.

    Background:
      Given "dari bridge --seed 1" has started

    Scenario Outline: The length "<answer>" is a number
      When the player answers "<answer>"
      Then the game says "이동할 칸을 선택해주세요."

      Examples:
        | answer |
        | １０   |
        | 09     |

    Scenario Outline: "<answer>" gets the message "<message>"
      When the player answers "<answer>"
      Then the error mentions "<message>"

      Examples:
        | answer                                   | message             |
        | +3                                       | 숫자가 아닙니다     |
        | 3.0                                      | 숫자가 아닙니다     |
        | 1안녕2                                   | 숫자가 아닙니다     |
        | -                                        | 숫자가 아닙니다     |
        |                                          | 숫자가 아닙니다     |
        | -1                                       | 범위를 벗어났습니다 |
        | -5                                       | 범위를 벗어났습니다 |
        | 18446744073709551619                     | 범위를 벗어났습니다 |
        | 1000000000000000000000000000000000000003 | 범위를 벗어났습니다 |

  @C-07 @house
  Rule: Invalid bytes and control characters are wrong answers, and a line over 64 KiB ends the game
    깨진 글자나 제어 문자가 든 답은 까닭만 알리고 그대로 출력하지 않으며, 한 줄이 64 KiB를 넘으면 게임을 끝낸다.

    @ladder
    Scenario: A name that would clear the screen
      Given "dari ladder --seed 1" has started
      When the player answers "ann,\x1b[2J"
      Then nothing is echoed raw
      And one error line is shown, and the same prompt directly after it

    @ladder
    Scenario Outline: The error names <cause>
      Given "dari ladder --seed 1" has started
      When the player answers <answers>
      Then the error mentions "<cause>"
      And nothing is echoed raw

      Examples:
        | answers                      | cause  |
        | "ann,\xc3\xb6\xbc\xf6"       | UTF-8  |
        | "a,b", "1,2,\x07"            | U+0007 |
        | "a,b", "1,2", "3\x003"       | U+0000 |
        | "a,b", "1,2", "3", "a\x1b[A" | U+001B |

    @bridge
    Scenario: The longest line is only a wrong answer
      Given "dari bridge --seed 1" has started
      When the player sends a line of 65536 bytes
      Then one error line is shown, and the same prompt directly after it

    @bridge
    Scenario: One byte more ends the game
      Given "dari bridge --seed 1" has started
      When the player sends a line of 65537 bytes
      Then the last line is the only error
      And the error mentions "64 KiB"
      And the game ends with status 1
