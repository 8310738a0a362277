@process @unix
Feature: Colour
  Colour makes the screen easier to read, but nothing is shown by colour alone.

  @T-05 @house
  Rule: O, X and errors are coloured, and the named ladder highlights the path of the player who was asked about
    O와 X와 오류에 색을 입히고 물어본 사람의 길을 사다리에 그려 주되, 색으로만 알리는 것은 없다.

    Scenario: The bridge shows the way still to go
      Given "dari bridge --seed 19" is running in a terminal
      And the screen shows ">"
      When the player pastes "3\rU\rleft\rU\r"
      Then the screen shows "[ O | X | ? ]"
      And the screen shows "1번째 시도, 건너편까지 2칸"
      And the screen shows "와장창! 2번째 칸이 깨졌습니다."
      And "O" is coloured
      And "X" is coloured
      And "[ERROR]" is coloured

    Scenario: A long bridge shows as much of the way as fits the window
      Given "dari bridge --seed 19" is running in a terminal
      And the screen shows ">"
      When the player pastes "20\rU\r"
      Then the screen shows "[ O | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? | ? ]"

    Scenario: The path needs no colour
      Given the environment has NO_COLOR=1
      And "dari ladder --seed 2" is running in a terminal
      And the screen shows ">"
      When the player pastes "ann,bob\r1,2\r1\rann\r"
      Then the screen shows "    *=====*"
      And nothing is coloured

    Scenario: A ladder that just fits the window is drawn again
      Given "dari ladder --seed 2" is running in a terminal
      And the screen shows ">"
      When the window becomes 29 by 24
      And the player pastes "a,b,c,d,e\r1,2,3,4,5\r16\re\r"
      Then the screen shows "*=====*"

    Scenario: A ladder that does not fit the window is not drawn again
      Given "dari ladder" is running in a terminal
      And the screen shows ">"
      When the player pastes "ann,bob\r1,2\r17\rann\rall\r"
      Then the screen shows "bob : "
      And the screen does not show "*"

    Scenario Outline: Plain lines with <setting>
      Given the environment has TERM=<term>
      And "dari bridge --seed 19 <flag>" is running in a terminal
      When the player pastes "3\rD\rQ\r"
      Then the program ends with status 0, and the terminal is as it was found
      And the screen shows "[ X ]"
      And no escape code was written

      Examples:
        | setting   | term           | flag    |
        | --plain   | xterm-256color | --plain |
        | TERM=dumb | dumb           |         |
