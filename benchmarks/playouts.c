/* A bot that does a fixed amount of search for each card, and logs the CPU seconds that it took. */
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { SEATS = 4, ROWS = 4, HAND = 10, DECK = 104, DEALS = 20000 };

static unsigned state = 1;
static int heads[DECK + 1];

static unsigned below(unsigned limit) {
    state ^= state << 13, state ^= state >> 17, state ^= state << 5;
    return state % limit;
}

static int random_deal(int *deck) {
    int ends[ROWS], lengths[ROWS], piles[ROWS], taken = 0;
    for (int i = 0; i < ROWS + SEATS * HAND; i++) {
        int j = i + below(DECK - i), card = deck[j];
        deck[j] = deck[i], deck[i] = card;
    }
    for (int r = 0; r < ROWS; r++) ends[r] = deck[r], lengths[r] = 1, piles[r] = heads[deck[r]];
    for (int *cards = deck + ROWS; cards < deck + ROWS + SEATS * HAND; cards += SEATS) {
        for (int i = 1; i < SEATS; i++)
            for (int j = i; j && cards[j] < cards[j - 1]; j--) {
                int card = cards[j];
                cards[j] = cards[j - 1], cards[j - 1] = card;
            }
        for (int i = 0; i < SEATS; i++) {
            int row = -1, cheapest = 0;
            for (int r = 0; r < ROWS; r++) {
                if (ends[r] < cards[i] && (row < 0 || ends[r] > ends[row])) row = r;
                if (piles[r] < piles[cheapest]) cheapest = r;
            }
            if (row < 0 || lengths[row] == 5) {
                row = row < 0 ? cheapest : row;
                taken += piles[row], piles[row] = lengths[row] = 0;
            }
            ends[row] = cards[i], lengths[row]++, piles[row] += heads[cards[i]];
        }
    }
    return taken;
}

int main(void) {
    int deck[DECK], lowest = 0;
    char line[1024];
    for (int card = 1; card <= DECK; card++) {
        deck[card - 1] = card;
        heads[card] = card == 55 ? 7 : card % 11 == 0 ? 5 : card % 10 == 0 ? 3 : card % 5 ? 1 : 2;
    }
    while (fgets(line, sizeof line, stdin)) {
        sscanf(line, "hand %d", &lowest);
        if (!strcmp(line, "choose row\n")) puts("0");
        if (!strcmp(line, "choose card\n")) {
            long taken = 0;
            clock_t start = clock();
            for (int deal = 0; deal < DEALS; deal++) taken += random_deal(deck);
            fprintf(stderr, "%f %ld\n", (double)(clock() - start) / CLOCKS_PER_SEC, taken);
            printf("%d\n", lowest);
        }
        fflush(stdout);
    }
}
