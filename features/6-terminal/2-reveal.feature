@process @unix
Feature: The reveal
  Nobody enjoys a ladder whose results are already showing.

  @T-02 @house
  Rule: Each result stays covered until a name reaches it
    결과는 가려진 채 열리고, 이름을 고르면 그 사람 색의 길이 내려가 결과를 연다.

    Background:
      Given "dari draw 철수 영희 민수 지은 --prize 커피 --seed friday" is running in a terminal
      And the screen shows "[?]        [?]        [?]        [?]"

    Scenario: One name rides down by itself
      When the player presses Right, Right, Right, Enter
      Then the screen shows "[Enter] 건너뛰기"
      And the screen does not show "커피"
      And the screen shows "지은 : 커피"
      And the screen shows "커피        [?]        [?]        [?]"
      And "*" is coloured

    Scenario: Enter skips the ride, and then goes on to the next name
      When the player presses Enter, Enter, Enter, Enter
      Then the screen shows "2/4 공개"
      And the screen shows "영희 : 꽝"

    Scenario: Space reveals all
      When the player presses Space
      Then the screen shows "커피        꽝         꽝         꽝"

  @T-03 @house
  Rule: A ladder larger than the window scrolls to follow the path, even after the window is resized
    창보다 큰 사다리는 타는 사람을 따라 움직이고, 창 크기가 바뀌어도 이어진다.

    Scenario: The last of 100 names, in a window that shrinks during the ride
      Given a file "names.txt" of 100 names
      And "dari draw --file names.txt --seed friday" is running in a terminal
      And the screen shows "0/100"
      When the player presses End, Enter
      And the window becomes 40 by 12
      And the player presses Enter
      Then the screen shows "p100 : 85"
      And the rider stands right above "85"

  @T-04 @house
  Rule: However the reveal ends, the terminal is restored and the list and the seed stay on the screen
    어떻게 끝내든 터미널은 원래대로 돌아오고, 전체 결과와 시드가 화면에 남는다.

    Scenario Outline: <ending> in the middle of a ride
      Given the player has run "dari draw 철수 영희 --prize 커피 --seed friday --output draw.json"
      And "dari replay draw.json" is running in a terminal
      And the screen shows "[?]"
      When the player presses Enter
      And <ending>
      Then the program ends with status <status>, and the terminal is as it was found
      And the screen shows "영희 : 커피"
      And the screen shows "시드: friday"

      Examples:
        | ending                    | status |
        | the player presses Esc    | 0      |
        | the player presses Ctrl-C | 130    |
        | the program is terminated | 143    |
