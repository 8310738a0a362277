@process @unix
Feature: Typing
  A terminal's own editing leaves half a syllable behind after a backspace, and cuts long lines short.

  @T-01 @house
  Rule: Prompts have a line editor that handles Hangul and keeps all pasted text
    입력 줄에서는 한글도 한 글자씩 깔끔하게 지워지고, 길게 붙여 넣거나 미리 친 줄도 잃지 않는다.

    Background:
      Given "dari ladder" is running in a terminal
      And the screen shows ">"

    Scenario: Two backspaces delete two syllables
      When the player types "가나다"
      And the screen shows "> 가나다"
      And the player presses Backspace, Backspace
      Then the cursor stands right after "> 가"
      When the player pastes ",b\r1,2\r2\r"
      Then the screen shows "   가     b"

    Scenario: Editing in the middle of a line
      When the player types "철수,희"
      And the player presses Left
      And the player types "영"
      And the player presses Enter
      Then the screen shows "> 철수,영희"

    Scenario: Three answers pasted at once answer three prompts
      When the player pastes "ann,bob\r\n1,2\n3\r"
      Then the screen shows "결과를 보고 싶은 사람은?"
      And the screen does not show "[ERROR]"

    Scenario: A line of over 4,096 bytes arrives whole
      When the player pastes 100 names of five family emoji and syllables
      And the player pastes "1,2\r"
      Then the screen shows "참여자는 100명인데"

    Scenario: A pasted control character is refused, not dropped
      When the player pastes "a\tb,c\r"
      Then the screen shows "U+0009"

    Scenario: The line stays in view when the window narrows
      When the player types "ann,bob,cat,dan,eli,fay"
      And the screen shows "fay"
      And the window becomes 20 by 24
      Then the cursor stands right after "> ,cat,dan,eli,fay"

    Scenario Outline: <key> leaves the terminal as it was
      When the player presses <key>
      Then the program ends with status <status>, and the terminal is as it was found

      Examples:
        | key    | status |
        | Ctrl-C | 130    |
        | Ctrl-D | 1      |
