# language: ko
기능: 상품 파일

  @ST-26
  규칙: 상품 목록은 코드에 적어 두지 않고 products.md에서 읽는다
    템플릿대로 src/main/resources나 public에 있는 파일을 읽는다. 첫 줄은 열 이름이고, 줄바꿈은 LF다.

    시나리오: 파일에 우산만 있다
      먼저 파일 "src/main/resources/products.md", "public/products.md"의 내용은 다음과 같다:
        """
        name,price,quantity,promotion
        우산,700,4,null
        """
      그리고 파일 "src/main/resources/promotions.md", "public/promotions.md"의 내용은 다음과 같다:
        """
        name,buy,get,start_date,end_date
        탄산2+1,2,1,2024-01-01,2099-12-31
        """
      그리고 "상품명과 수량을 입력해 주세요."라고 물었다
      그러면 "우산"이라고 알려 준다

  @ST-02 @needs-ST-26
  규칙: 가격과 수량, 프로모션도 파일에 적힌 대로 쓴다
    파일의 값을 바꾸면 코드를 고치지 않아도 가게가 달라지고, 파일에 없는 상품은 목록에도 없다.
    상품 이름은 한글이고, 줄마다 수량이 하나 이상이고, 프로모션 재고의 줄이 일반 재고의 줄 바로 앞에 온다고 가정해도 된다.
    파일은 줄바꿈으로 끝난다.

    배경:
      먼저 파일 "src/main/resources/products.md", "public/products.md"의 내용은 다음과 같다:
        """
        name,price,quantity,promotion
        우산,700,6,장마특가
        우산,700,4,null
        """
      그리고 파일 "src/main/resources/promotions.md", "public/promotions.md"의 내용은 다음과 같다:
        """
        name,buy,get,start_date,end_date
        장마특가,1,1,2024-01-01,2099-12-31
        """

    @needs-ST-01
    시나리오: 우산만 파는 가게의 목록
      만약 프로그램을 시작한다
      그러면 "- 우산 700원 6개 장마특가"라고 알려 준다
      그리고 "원"이라고 2번 알려 준다

    @needs-ST-03 @needs-ST-11
    시나리오: 우산을 1+1로 산다
      먼저 사용자가 "[우산-2]"를 입력했다
      그리고 "할인을 받으시겠습니까?"라고 물었다
      만약 사용자가 "N"을 입력한다
      그러면 "내실돈 700"이라고 알려 준다

  @ST-24
  규칙: 프로젝트에 든 상품 파일로 시작하면, 탄산수는 일반 재고가 없다
    과제가 준 products.md에는 탄산수의 프로모션 재고만 있는데, 과제의 테스트는 일반 재고의 줄도 찾는다.
    프로그램이 그 줄을 덧붙여도 되고, 파일에 수량이 0인 줄을 적어 넣어도 된다.
    그래서 일반 재고가 없는 상품을 제대로 파는지는 이 규칙에서만 확인한다.
    과제의 프로모션이 끝나기 전의 날짜로 확인하므로, promotions.md를 고치더라도 탄산2+1의 기간에는 그날이 들어 있어야 한다.

    배경:
      먼저 오늘은 2024-11-15 12:00이다

    @needs-ST-01
    시나리오: 파일을 바꾸지 않고 시작한다
      만약 프로그램을 시작한다
      그러면 "- 탄산수 1,200원 재고 없음"이 나온다

    @needs-ST-03 @needs-ST-11 @needs-ST-16
    시나리오 개요: 일반 재고가 없어도 <수량>개를 팔 수 있다
      만약 사용자가 "[탄산수-<수량>]"을 입력한다
      그러면 프로그램이 그 입력을 받아들인다
      만약 사용자가 "N"을 입력한다
      그러면 프로그램이 오류로 끝나지 않는다

      예:
        | 수량 |
        | 1    |
        | 3    |

    @needs-ST-11 @needs-ST-14 @needs-ST-15
    시나리오: 채우지 못한 묶음에는 증정하지 않는다
      만약 사용자가 "[탄산수-5]", "Y"를 차례로 입력한다
      그러면 "행사할인 -2,400"이라고 알려 주지 않는다
      만약 더 물으면 "N"을 입력한다
      그러면 "행사할인 -2,400"이라고 알려 주지 않는다

    @needs-ST-19
    시나리오: 프로모션 재고 다섯 개보다 많이 살 수는 없다
      만약 사용자가 "[탄산수-6]"을 입력한다
      그러면 프로그램이 그 입력을 거절한다

  @ST-10 @house @needs-ST-01 @needs-ST-24
  규칙: 프로모션 재고만 있는 상품에는 일반 재고가 없다는 줄을 덧붙인다
    파일에 수량이 0인 줄이 없어도 그렇게 한다.

    시나리오: 파일의 마지막 상품에 일반 재고가 없다
      먼저 파일 "src/main/resources/products.md", "public/products.md"의 내용은 다음과 같다:
        """
        name,price,quantity,promotion
        물,500,10,null
        사이다,1000,8,탄산2+1
        """
      그리고 파일 "src/main/resources/promotions.md", "public/promotions.md"의 내용은 다음과 같다:
        """
        name,buy,get,start_date,end_date
        탄산2+1,2,1,2024-01-01,2099-12-31
        """
      만약 프로그램을 시작한다
      그러면 "- 사이다 1,000원 재고 없음" 줄이 나온다

  @ST-25 @house @needs-ST-02 @needs-ST-15
  규칙: 이름에 숫자가 든 상품도, 일반 재고가 먼저 적힌 상품도 판다
    과제가 준 파일에는 그런 상품이 없다.

    시나리오: 비타500의 일반 재고가 먼저 적혀 있다
      먼저 파일 "src/main/resources/products.md", "public/products.md"의 내용은 다음과 같다:
        """
        name,price,quantity,promotion
        비타500,1000,10,null
        비타500,1000,10,탄산2+1
        """
      그리고 파일 "src/main/resources/promotions.md", "public/promotions.md"의 내용은 다음과 같다:
        """
        name,buy,get,start_date,end_date
        탄산2+1,2,1,2024-01-01,2099-12-31
        """
      만약 사용자가 "[비타500-3]", "N"을 차례로 입력한다
      그러면 "내실돈 2,000"이라고 알려 준다
