Feature: Doubts about a list
  dari cannot know who is a person. A name that looks odd takes part, and the host gets a warning, called a doubt.
  In these steps \n is a line end.

  @D-19 @house
  Rule: A warning about an odd name (a doubt) gives its line and a fix on standard error, and does not change the draw
    의심스러운 줄은 줄 번호와 고칠 방법을 표준 오류로 알려 주되, 추첨은 읽은 그대로 한다.

    Scenario Outline: <what> is unlike the other rows
      Given a file "list.csv" with "<content>"
      When the player runs "dari draw --file list.csv --format list"
      Then the output has "<name> : "
      And standard error has "확인 필요: <line>번째 줄 '<name>': 다른 줄과 모양이 다릅니다"
      When the player runs "dari draw --file list.csv --without '<name>'"
      Then no doubt is raised

      Examples:
        | what                 | content                                                        | line | name            |
        | A vacant number      | 번호,이름,성별\n1,김하나,여\n2,결번,\n3,박세찬,남\n4,정다섯,여 | 3    | 결번            |
        | A gradebook's marks  | Name,ID,Section,Quiz\nPoints Possible,,,10\nAnn Lee,1,A,9\nBo Kim,2,A,8 | 2 | Points Possible |
        | A footer             | 철수\n영희\n민수\n이상 3명                                     | 4    | 이상 3명        |
        | A line of two people | 철수\n영희 민수\n지은                                          | 2    | 영희 민수       |

    Scenario: Every line has several names between spaces
      Given a file "list.txt" with "김하나 이두리\n박세찬 최네모"
      When the player runs "dari draw --file list.txt --preview"
      Then the names are "김하나 이두리, 박세찬 최네모"
      And standard error has "1번째 줄 '김하나 이두리': 한 사람으로 읽었습니다"

    Scenario: A remark on one row causes no warning
      Given a file "list.csv" with "번호,이름,비고\n1,철수,\n2,영희,반장\n3,Ann,"
      When the player runs "dari draw --file list.csv"
      Then no doubt is raised

    Scenario: Two people vanish between quotes
      Given a file "list.csv" with:
        """
        이름,메모
        김하나,"늦게 옴
        이두리,
        박세찬,키 180"
        정다섯,
        """
      When the player runs "dari draw --file list.csv --preview"
      Then the names are "김하나, 정다섯"
      And standard error has "2~4번째 줄이 큰따옴표로 묶여 한 칸으로 읽혔습니다"

    Scenario Outline: One person may have two tickets: <first> and <second>
      Given a file "list.txt" with "<first>\n<other>\n<second>"
      When the player runs "dari draw --file list.txt --preview"
      Then the names are "<first>, <other>, <second>"
      And standard error has "1번째 줄 '<first>', 3번째 줄 '<second>': 대소문자나 띄어쓰기만 다릅니다"

      Examples:
        | first           | other          | second          |
        | Ann@example.com | bo@example.com | ann@example.com |
        | 김 철수         | 이영희         | 김철수          |

    Scenario: A heading in another language
      Given a file "list.csv" with "Ism,Guruh\nAziz,A\nBobur,B"
      When the player runs "dari draw --file list.csv --column 1 --preview"
      Then the names are "Ism, Aziz, Bobur"
      And standard error has "--column Ism"
      When the player runs "dari draw --file list.csv --column Ism --preview"
      Then the names are "Aziz, Bobur"
      And no doubt is raised

    Scenario: A second prize becomes a person
      When the player runs "dari draw 철수 영희 --prize 커피 케이크"
      Then the output has "케이크 : "
      And standard error has "--prize 뒤의 '케이크'도 참가자 이름으로 읽었습니다"

    Scenario: The names may all follow the flags
      When the player runs "dari draw --prize 커피 철수 영희"
      Then no doubt is raised
