// Command train fits the evaluation network to the positions that datagen wrote. It keeps a
// checkpoint after each pass, so a stopped run goes on where it ended. Each pass takes in the shards that
// have been added since the last.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const (
	batchSize   = 4096 // families
	warmUpSteps = 400
)

type settings struct {
	data, checkpoint, out string
	epochs                int
	rate, decay           float64
}

func main() {
	var s settings
	flag.StringVar(&s.data, "data", job.CacheFolder("positions"), "the folder of shards; the first is held out")
	flag.StringVar(&s.checkpoint, "checkpoint", filepath.Join(job.CacheFolder("network"), "checkpoint"), "the state to resume from; delete it to start afresh")
	flag.StringVar(&s.out, "out", filepath.Join(job.CacheFolder("network"), "network.bin"), "the network file to write")
	flag.IntVar(&s.epochs, "epochs", 10, "passes over the data")
	flag.Float64Var(&s.rate, "rate", 0.0025, "the highest learning rate")
	flag.Float64Var(&s.decay, "decay", 0.15, "weight decay")
	flag.Parse()
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	data := shards{read: map[string]bool{}}
	m := newModel(rand.New(rand.NewPCG(1, 1)))
	if _, err := learn.LoadCheckpoint(s.checkpoint, m); err != nil {
		return err
	}
	for m.combine(); m.Epoch < s.epochs; {
		if err := data.readNew(s.data); err != nil {
			return err
		}
		loss := trainEpoch(m, data.training, s)
		m.Epoch++
		fmt.Printf("pass %d of %d over %d families: loss %.6f, held out %.6f\n", m.Epoch, s.epochs, len(data.training), loss, meanLoss(m, data.heldOut))
		if err := learn.SaveCheckpoint(s.checkpoint, m); err != nil {
			return err
		}
	}
	file, err := m.quantize().MarshalBinary()
	if err != nil {
		return err
	}
	return files.WriteBytes(s.out, file)
}

func trainEpoch(m *model, families []*sample.Family, s settings) float64 {
	random := rand.New(rand.NewPCG(2, uint64(m.Epoch)))
	random.Shuffle(len(families), func(i, j int) { families[i], families[j] = families[j], families[i] })
	bar := job.Progress(len(families), fmt.Sprint("pass ", m.Epoch+1))
	total, done, positions := 0.0, 0, 0
	nearby := make([]sample.Family, batchSize)
	for batch := range slices.Chunk(families, batchSize) {
		// One quick copy lets the reads from memory overlap.
		for i, family := range batch {
			nearby[i] = *family
		}
		for i := range batch {
			total += float64(m.learnFrom(&nearby[i]))
			positions += nearby[i].Size()
		}
		done += len(batch)
		// The rate starts low, or many units would be pushed below zero for good. Then it falls evenly to nothing.
		through := (float64(m.Epoch) + float64(done)/float64(len(families))) / float64(s.epochs)
		m.step(float32(s.rate*min(float64(m.Hidden.Steps+1)/warmUpSteps, 1-through)), float32(s.decay))
		_ = bar.Add(len(batch))
	}
	return total / float64(positions)
}

func meanLoss(m *model, families []*sample.Family) float64 {
	total, positions := 0.0, 0
	for _, family := range families {
		m.predict(family)
		total, positions = total+float64(totalLoss(m.guesses)), positions+family.Size()
	}
	return total / float64(positions)
}
