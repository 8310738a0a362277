@ladder
Feature: Names as people really type them
  Lists are pasted from chats, and they come with Hangul, emoji and invisible characters.
  In these steps, an escape such as \u200b represents one of those characters.

  @L-18 @house
  Rule: Names and results are cleaned, and whatever looks like one character counts as one
    앞뒤 공백과 보이지 않는 글자는 지우고 자모는 합치며, 글자 수는 눈에 보이는 대로 센다.

    Scenario Outline: The same name twice, the second <how>
      Given the game has started
      When the player answers "<names>"
      Then the game refuses because the name appears twice
      And the game asks again for the names

      Examples:
        | how                    | names                               |
        | between spaces         | 철수, 철수 ,영희                    |
        | with invisible padding | 철수,\ufeff철\u200b수\u3164,영희    |
        | with hidden tags       | 철수,철수\U000e0020\U000e007f,영희  |
        | in separate jamo       | 철수,\u110e\u1165\u11af\u1109\u116e |

    Scenario: A name of spaces is empty
      Given the game has started
      When the player answers "ann, ,bob"
      Then the game refuses because the name is empty
      And the game asks again for the names

    Scenario: Five families are five characters
      Given the game has started
      When the player answers "ann,bob,👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧👨‍👩‍👧"
      Then the game asks for the results

    Scenario Outline: A trailing comma adds <what>
      Given the players "ann,bob,cat,"
      When the player answers "<results>"
      Then the game asks for the height

      Examples:
        | what                   | results |
        | nothing to a full list | 1,2,3,  |
        | the one missing result | 1,2,    |

    Scenario: A trailing comma cannot make up for two missing results
      Given the players "ann,bob,cat"
      When the player answers "1,"
      Then the game refuses because the number of results is wrong

  @L-19 @house
  Rule: Columns are measured in terminal cells, and labels stay in the order they were typed
    이름과 결과는 입력한 순서대로 놓고, 칸 너비를 가장 넓은 것에 맞추므로 한글과 이모지도 가지런하다.

    Scenario: The widest label sets the width of every column
      Given the players "철수,🐰,남궁민수" and the results "커피,꽝,ok"
      When chance lays these rungs:
        """
        |-----|     |
        |     |-----|
        """
      Then the game shows:
        """
        사다리 결과

            철수       🐰 남궁민수
               |--------|        |
               |        |--------|
            커피       꽝       ok
        """

    Scenario: A blank result leaves no space at the end of a line
      Given the players "영희,철수" and the results "아메리카노,"
      When chance lays these rungs:
        """
        |-----|
        """
      Then the game shows:
        """
        사다리 결과

              영희       철수
                 |----------|
        아메리카노
        """
      When the player answers "all"
      Then the game shows:
        """
        실행 결과
        영희 :
        철수 : 아메리카노
        """
