Feature: When in doubt, do not draw
  dari cannot know who is a person, and a draw cannot be taken back. So it asks the host first.
  In these steps \n is a line end.

  @D-19 @house
  Rule: A list that may hold someone who is not a person, or may have lost one, is refused with the line and a way out
    사람이 아닌 것이 끼었거나 누군가 빠졌을 수 있는 명단은 뽑지 않고, 그 줄과 고칠 방법을 알려 준다.

    Scenario Outline: <what> could win the coffee
      Given a file "list.csv" with "<content>"
      When the player runs "dari draw --file list.csv --prize 커피"
      Then the command is refused, naming "<line>번째 줄 '<name>': 사람이 아니라"
      When the player runs "dari draw --file list.csv --without '<name>' --seed friday --format list"
      Then the results are "영희 : 1, 철수 : 2"

      Examples:
        | what                 | content                           | line | name      |
        | A subtotal           | 철수\n소계\n영희                  | 2    | 소계      |
        | Each of two of them  | 철수\n소계\n영희\n소계\n합계      | 2    | 소계      |
        | A vacant number      | 번호,이름\n1,철수\n2,결번\n3,영희 | 3    | 결번      |
        | A footer             | 철수\n영희\n이상 2명              | 3    | 이상 2명  |
        | A group's title      | 1조\n철수\n영희                   | 1    | 1조       |
        | An unusual heading   | 이름 목록\n철수\n영희             | 1    | 이름 목록 |

    Scenario: A line of two people
      Given a file "list.txt" with "김하나\n이두리 박세찬\n최네모"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "2번째 줄 '이두리 박세찬': 여러 사람일 수 있습니다"

    Scenario: Two people vanish between stray quotes
      Given a file "list.csv" with:
        """
        이름,메모
        김하나,"늦게 옴
        이두리,
        박세찬,키 180"
        정다섯,
        """
      When the player runs "dari draw --file list.csv"
      Then the command is refused, naming "2번째 줄 '늦게 옴\n이두리,\n박세찬,키 180': 큰따옴표로 묶여"

    Scenario: One vanishes between ditto marks, and so would stay in the draw though absent
      Given a file "away.csv" with:
        """
        이름,사유
        김하나,출장
        이두리,"
        박세찬,"
        """
      When the player runs "dari draw 김하나 이두리 박세찬 철수 영희 --without-file away.csv"
      Then the command is refused, naming "(--without-file away.csv) 3번째 줄"

    Scenario: The list was sorted together with its header
      Given a file "list.csv" with "김하나,영업\n이름,부서\n정다섯,개발\n최네모,영업"
      When the player runs "dari draw --file list.csv"
      Then the command is refused, naming "1번째 줄 '김하나': 제목으로 보고 뺐지만 사람일 수 있습니다"

    Scenario Outline: One person may have two tickets: <first> and <second>
      Given a file "list.txt" with "<first>\n<other>\n<second>"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "1번째 줄 '<first>', 3번째 줄 '<second>': 대소문자나 띄어쓰기만 다릅니다"

      Examples:
        | first           | other          | second          |
        | Ann@example.com | bo@example.com | ann@example.com |
        | 김 철수         | 이영희         | 김철수          |

    Scenario: A heading in another language
      Given a file "list.csv" with "Ism,Guruh\nAziz,A\nBobur,B"
      When the player runs "dari draw --file list.csv --column 1"
      Then the command is refused, naming "1번째 줄 'Ism': 머리글일 수 있습니다"
      When the player runs "dari draw --file list.csv --column Ism"
      Then the output has "참가자 2명 (처음: Aziz, 마지막: Bobur)"

    Scenario Outline: A second word after <flag> would become a person
      When the player runs "dari draw 철수 영희 <flag> <value> <stray>"
      Then the command is refused, naming "'영희', '<stray>': 옵션 앞뒤의 말을 모두 이름으로"

      Examples:
        | flag     | value | stray  |
        | --prize  | 커피  | 케이크 |
        | --output | a.txt | a.html |

    Scenario Outline: The names may all follow the flags: <names>
      When the player runs "dari draw --prize 커피 --seed friday --format list <names>"
      Then the results are "영희 : 커피, 철수 : 꽝"

      Examples:
        | names        |
        | 철수 영희    |
        | 철수 -- 영희 |

    Scenario Outline: <what> raises no doubt
      Given a file "list.csv" with "<content>"
      When the player runs "dari draw --file list.csv"
      Then the output has "참가자 3명"

      Examples:
        | what                   | content                                        |
        | An empty cell          | 번호,이름,성별\n1,철수,남\n2,영희,\n3,민수,남  |
        | A name of two words    | 철수\nAnn Lee\n영희                            |
        | A name with a rank     | 김하나 선생님\n이두리 부장님\n박세찬 매니저    |
        | A draw among classes   | 1반\n2반\n교사                                 |

  @D-26 @house
  Rule: --as-previewed draws the list as --preview shows it, whatever the doubts
    --as-previewed를 붙이면 확인할 곳이 남아 있어도 --preview가 보여 준 명단 그대로 뽑는다.

    Scenario: A nickname that looks like a heading is never dropped
      Given a file "list.txt" with "내이름은코난\n철수\n영희"
      When the player runs "dari draw --file list.txt"
      Then the command is refused, naming "--as-previewed"
      When the player runs "dari draw --file list.txt --preview"
      Then the names are "내이름은코난, 철수, 영희"
      And standard error has "1번째 줄 '내이름은코난'"
      When the player runs "dari draw --file list.txt --as-previewed"
      Then the output has "참가자 3명 (처음: 내이름은코난, 마지막: 영희)"
      And nothing is on standard error

    Scenario: It does not draw what cannot be read
      Given a file "list.txt" with "철수\n#N/A\n영희"
      When the player runs "dari draw --file list.txt --as-previewed"
      Then the command is refused, naming "2번째 줄 '#N/A'"
