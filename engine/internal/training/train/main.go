// Command train fits the evaluation network to the positions that datagen wrote. It keeps a
// checkpoint after each pass, so a stopped run goes on where it ended.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/tabiya-chess/tabiya/engine/internal/training/sample"
	"github.com/tabiya-chess/tabiya/internal/platform/files"
	"github.com/tabiya-chess/tabiya/internal/tools/job"
	"github.com/tabiya-chess/tabiya/internal/tools/learn"
)

const batchSize = 2048 // families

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
	flag.Float64Var(&s.rate, "rate", 0.002, "the highest learning rate")
	flag.Float64Var(&s.decay, "decay", 0.6, "weight decay")
	flag.Parse()
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	heldOut, families, err := readShards(s.data)
	if err != nil {
		return err
	}
	m, err := resume(s.checkpoint)
	if err != nil {
		return err
	}
	for m.combine(); m.Epoch < s.epochs; {
		loss := trainEpoch(m, families, s)
		m.Epoch++
		fmt.Printf("pass %d of %d over %d families: loss %.6f, held out %.6f\n", m.Epoch, s.epochs, len(families), loss, meanLoss(m, heldOut))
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

func resume(checkpoint string) (*model, error) {
	m := new(model)
	if found, err := learn.LoadCheckpoint(checkpoint, m); found || err != nil {
		return m, err
	}
	return newModel(rand.New(rand.NewPCG(1, 1))), nil
}

func readShards(folder string) (heldOut, families []sample.Family, err error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"+sample.Extension))
	if err != nil || len(paths) < 2 {
		return nil, nil, errors.Join(fmt.Errorf("%s needs at least two shards from datagen", folder), err)
	}
	for i, path := range paths {
		shard, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		if len(shard)%len(sample.Family{}) != 0 {
			return nil, nil, fmt.Errorf("%s is not a whole number of families", path)
		}
		for record := range slices.Chunk(shard, len(sample.Family{})) {
			families = append(families, sample.Family(record))
		}
		if i == 0 {
			heldOut, families = families, nil
		}
	}
	return heldOut, families, nil
}

func trainEpoch(m *model, families []sample.Family, s settings) float64 {
	random := rand.New(rand.NewPCG(2, uint64(m.Epoch)))
	random.Shuffle(len(families), func(i, j int) { families[i], families[j] = families[j], families[i] })
	bar := job.Progress(len(families), fmt.Sprint("pass ", m.Epoch+1))
	total, done, positions := 0.0, 0, 0
	for batch := range slices.Chunk(families, batchSize) {
		for i := range batch {
			total += float64(m.learnFrom(&batch[i]))
			positions += batch[i].Size()
		}
		done += len(batch)
		// The rate falls along half a cosine, to a hundredth of where it began.
		through := (float64(m.Epoch) + float64(done)/float64(len(families))) / float64(s.epochs)
		m.step(float32(s.rate*(0.505+0.495*math.Cos(math.Pi*through))), float32(s.decay))
		_ = bar.Add(len(batch))
	}
	return total / float64(positions)
}

func meanLoss(m *model, families []sample.Family) float64 {
	total, positions := 0.0, 0
	for i := range families {
		m.sumParent(&families[i])
		for n := range families[i].Size() {
			member := families[i].Member(n)
			predicted, _ := m.predict(member)
			loss, _ := compare(predicted, float32(member.Centipawns()))
			total, positions = total+float64(loss), positions+1
		}
	}
	return total / float64(positions)
}
