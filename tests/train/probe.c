/* Reads weights as floats and then positions as the trainer lays them out, and prints for each
   the network's two outputs, whether it is hopeless, and the number of its moves. */
#include <stdio.h>

#include "streams.h"
#include "game.h"
#include "features.h"
#include "network.h"

int main(void) {
    use_binary_streams();
    if (fread(&weights, sizeof(float), WEIGHT_COUNT, stdin) != WEIGHT_COUNT) return 1;
    Step steps[MAX_STEPS];
    for (Position p; fread(&p, sizeof p, 1, stdin);) {
        Pass pass;
        forward(&p, &pass);
        printf("%f %f %d %d\n", pass.outputs[LOGIT], pass.outputs[LEFT_OVER], is_hopeless(&p),
               list_steps(&p, false, false, steps));
    }
    return 0;
}
