Feature: Showing and keeping a draw
  The result goes to a screen, a chat, a spreadsheet or a phone.

  @D-08 @house
  Rule: The text format draws a ladder that leads each name to its result, and then the list
    기본 출력은 각자를 자기 결과로 이끄는 사다리와 결과 목록이며, 100명이 넘거나 창이 좁으면 목록만 낸다.

    Scenario: Who buys coffee
      When the player runs "dari draw 철수 영희 민수 지은 --prize 커피 --seed friday"
      Then the output is:
        """
        사다리 결과

         철수  영희  민수  지은
            |     |-----|     |
            |     |     |-----|
            |     |     |     |
            |-----|     |-----|
            |     |     |     |
            |     |     |-----|
            |     |-----|     |
            |-----|     |-----|
         커피    꽝    꽝    꽝

        실행 결과
        지은 : 커피
        민수 : 꽝
        영희 : 꽝
        철수 : 꽝

        참가자 4명 (처음: 철수, 마지막: 지은)
        시드: friday
        """

    Scenario Outline: A ladder for <count> names
      Given a list of <count> names
      When the player runs "dari draw --seed friday"
      Then the ladder joins every gap, has no touching rungs, and leads each name to its listed result

      Examples:
        | count |
        | 2     |
        | 100   |

    Scenario: No ladder for 101 names
      Given a list of 101 names
      When the player runs "dari draw --seed friday"
      Then the output has " : 101"
      But the output does not have "|"

    @process @unix
    Scenario: No ladder that the window would wrap
      Given "dari draw a b c d e f g h i j k l m n --plain" is running in a terminal
      Then the screen shows "시드: "
      And the screen does not show "|"

  @D-09 @house
  Rule: --format list is for a chat, and --format csv is for a spreadsheet
    list는 채팅방에 붙이기 좋은 한 줄씩의 목록이고, csv는 엑셀에서 한글이 깨지지 않고 수식도 실행되지 않는 표다.

    Scenario: A blank result leaves no space at the end of a line
      When the player runs "dari draw 철수 영희 --prize 커피 --rest '' --seed friday --format list"
      Then the output is:
        """
        영희 : 커피
        철수 :
        """

    Scenario: A byte order mark, a header, quotes, and no formula
      When the player runs "dari draw 철수 영희 --prize =SUM(A1) --rest 5,000원 --seed friday --format csv"
      Then the output is exactly "\ufeff이름,결과\r\n영희,'=SUM(A1)\r\n철수,\"5,000원\"\r\n"

  @D-23 @house
  Rule: --format groups prints a line for each team or prize, and only counts everyone else
    --format groups는 팀이나 상품마다 한 줄에 이름을 모아 적고, 나머지는 인원만 센다.

    Scenario Outline: <options>
      When the player runs "dari draw 철수 영희 민수 지은 --seed friday --format groups <options>"
      Then the lines are "<lines>"

      Examples:
        | options                       | lines                                    |
        | --teams 2                     | 1팀 : 지은, 민수 / 2팀 : 영희, 철수       |
        | --prize 금 --prize 은         | 금 : 지은 / 은 : 민수 / 꽝 : 2명           |
        | --prize 당번=2 --rest 휴식    | 당번 : 지은, 민수 / 휴식 : 2명            |
        | --prize 금 --prize 은=3       | 금 : 지은 / 은 : 민수, 영희, 철수         |
        | --prize 금 --rest ''          | 금 : 지은 / 나머지 : 3명                  |

    Scenario Outline: A raffle of 5,000 shows its winners, replayed too
      Given a list of 5000 names
      And the player has run "dari draw --prize 상품=2 <rest> --format groups --output draw.json"
      When the player runs "dari replay draw.json --format groups"
      Then the output has " : 4,998명"
      And the two outputs are the same

      Examples:
        | rest          |
        |               |
        | --rest 다음에 |

  @D-24 @house
  Rule: --title appears at the top of the text output and the page
    --title에 적은 제목은 기본 출력과 페이지의 맨 위에 나오고 기록에도 남는다.

    Scenario: The title stays with the draw
      Given the player has run "dari draw 철수 영희 --title '송년회 <1부>' --output a.html"
      When the player runs "dari replay a.html"
      Then the two outputs are the same
      And the output has "송년회 <1부>"
      And the file "a.html" has "<h1>송년회 &lt;1부&gt;</h1>"

  @D-12 @house
  Rule: --output writes each file completely or not at all, and replaces an existing file only with --force
    --output은 결과를 파일로도 남기되 온전히 쓰거나 아예 쓰지 않고, 있는 파일은 --force가 있어야 덮어쓴다.

    Scenario: The extension chooses each file's format
      When the player runs "dari draw 철수 영희 --seed friday --format list --output a.txt --output b.CSV --output c.json --output d.html"
      Then the results are "영희 : 1, 철수 : 2"
      And the file "a.txt" has "사다리 결과"
      And the file "b.CSV" has "영희,1"
      And the file "c.json" has "assignments"
      And the file "d.html" has "<svg"

    Scenario Outline: Nothing is shown or written when <obstacle>
      Given a file "old.csv" with "철수\n영희\n"
      When the player runs "dari draw --file old.csv --output new.txt <options>"
      Then the command is refused, naming "<cause>"

      Examples:
        | obstacle                     | options                  | cause           |
        | a folder is missing          | --output no/new.csv      | 폴더가 없습니다 |
        | the list would be replaced   | --output old.csv --force | 읽고 있는 파일  |
        | the list is refused          | --without 철수           | 2개 이상        |

    Scenario: Last week's result is safe, until --force
      Given a file "result.txt" with "last week"
      When the player runs "dari draw 철수 영희 --output result.txt"
      Then the command is refused, naming "--force"
      When the player runs "dari draw 철수 영희 --output result.txt --force"
      Then the file "result.txt" has "사다리 결과"

    Scenario: An extension that names no format
      When the player runs "dari draw 철수 영희 --output result.xlsx"
      Then the usage is refused, naming ".txt, .csv, .json or .html"

  @D-18 @house
  Rule: --format html writes one page that works offline, and never treats a name as markup
    --format html은 인터넷 없이 휴대폰에서 열리는 파일 하나로, 이름을 누르면 사다리를 타고 결과가 열린다.

    Scenario: The ladder, its buttons, the list and the seed
      When the player runs "dari draw 철수 영희 --prize 커피 --seed friday --format html"
      Then the output has "<svg"
      And the output has "전체 결과 보기"
      And the output has "그림으로 저장"
      And the page's text has "영희 : 커피"
      And the page's text has "시드: friday"
      But the output does not have "://"

    Scenario: A name that looks like markup
      When the player runs "dari draw </script><b> 영희 --format html"
      Then the page's text has "</script><b> :"
      But the output does not have "<b>"

    Scenario: Above 100 names the page is a searchable list
      Given a list of 101 names
      When the player runs "dari draw --format html"
      Then the output has "이름이나 결과 찾기"
      But the output does not have "<svg"
