format: 2
id: "32"
title: Forgetful and muddled
specialty: Geriatrics
setting: clinic
tags: [neurologic, older-adult, misleading]
patient:
  name: Stellan Wojcik
  age: 79
  sex: male
  speaker: his daughter, Renata Wojcik
  notes: >-
    Renata is brisk and frightened, and has already collected care home brochures. Her father dozes beside
    her. Asked about medicines, she reads out the prescriptions only; she does not count what he buys for
    himself unless asked about store-bought remedies or sleep aids. His toilet habits come out only if asked.
doorway:
  scenario: Stellan Wojcik, a 79-year-old man, is brought to the clinic by his daughter because he is forgetful and muddled. The family fears dementia.
  vitals:
    Temperature: 37.3 °C (99.1 °F)
    Heart rate: 98/min, regular
    Respiratory rate: 16/min
    Blood pressure: 148/84 mmHg
    Oxygen saturation: 96% on room air
  tasks:
    - Take a history from his daughter.
    - Perform a focused examination.
    - Explain your impression and the next steps to her.
    - List three diagnoses and what supports them.
history:
  - id: complaint
    topic: Presenting complaint
    question: What worries you about your father?
    answer: His mind is going. He put the mail in the freezer and called me by my mother's name. We all know what that means at his age.
    also_asked: ["What brings you both in today?", "Tell me what you have noticed."]
  - id: onset
    topic: Onset
    question: When did the confusion start?
    answer: Now that I count, only five days ago. It came on over a day or two.
    also_asked: ["How long has he been muddled?", "Was the onset sudden or gradual?", "How long has he been confused?", "When was he last his usual self?", "When did you first feel something was not right?", "Has this crept up, or come out of the blue?", "Are we talking days or months?"]
    critical: true
    must_ask: true
    why: Onset over days means delirium, not dementia.
  - id: baseline
    topic: Earlier memory
    question: What was his memory like before this?
    answer: He's been slow with names for a year or so. But two weeks ago he beat my son at chess.
    also_asked: ["Was he sharp a month ago?", "What is his cognitive baseline?", "What is he normally like?", Tell me about him before all this., "How was he getting on last month?", "What is he like on an ordinary day when he is well?", "Had you had any worries about him before?"]
    critical: true
    why: Only a known baseline shows that this is an acute change.
  - id: independence
    topic: Daily activities
    question: Does he normally look after himself?
    answer: Until this week he cooked, drove and paid every bill on time. Now I have to button his shirt.
    also_asked: ["Can he usually manage money and shopping?", "Is he independent in activities of daily living?"]
    weight: 3
  - id: fluctuation
    topic: Fluctuation
    question: Does the confusion come and go during the day?
    answer: Yes. At breakfast he can be nearly himself, and by evening he doesn't know his own kitchen.
    also_asked: ["Is he worse at night?", "Does his mental state fluctuate?", "Does it wax and wane?", "Does he have good spells and bad spells?", "Are there moments when you get your dad back?", "Is he different in the mornings?", "How is he once the sun goes down?"]
    critical: true
    why: A course that fluctuates over hours is a core feature of delirium.
  - id: attention
    topic: Attention
    question: Can he follow a conversation?
    answer: He drifts off halfway through a sentence, and I have to say his name to get him back.
    also_asked: ["Does he lose the thread?", "Is he inattentive or drowsy?"]
    weight: 3
  - id: hallucinations
    topic: Hallucinations
    question: Has he seen things that are not there?
    answer: Two nights ago he was picking ants off the blanket. There weren't any ants.
    also_asked: ["Is he imagining things?", "Any hallucinations?"]
  - id: sleep
    topic: Sleep
    question: How has he been sleeping?
    answer: Badly since roadwork started outside his window three weeks ago. This week he naps all day and roams at night.
    also_asked: ["Is he up in the night?", "Is his sleep-wake cycle disturbed?"]
    covers: [sleep]
  - id: prescriptions
    topic: Prescribed medicines
    question: What medicines is he prescribed?
    answer: Lisinopril 10 milligrams and tamsulosin 0.4, each once a day. His doctor hasn't changed them in years.
    also_asked: ["What pills does he take?", "What is his regular medication?"]
    covers: [medicines]
    weight: 2
  - id: nonprescription
    topic: Nonprescription remedies
    question: Does he take anything bought without a prescription?
    answer: Oh, there's a box of drugstore sleep tablets by his bed. I took a picture; it says diphenhydramine, 25 milligrams. But those are harmless, aren't they?
    also_asked: ["Is he taking anything to help him sleep?", "Any over-the-counter medicines or supplements?", "Does he use Benadryl or sleeping pills?", "Does he pick up anything for himself at the chemist?", "Has he tried anything to get through the bad nights?", "Is there anything on his nightstand that the doctor didn't give him?", "Many people use their own remedies, does he?", "Has he bought anything from the drugstore lately?"]
    critical: true
    covers: [supplements]
    weight: 5
    must_ask: true
    why: The cause is a drugstore sleep aid that is on no prescription list.
  - id: nonprescription-start
    topic: When the remedy was started
    follows: nonprescription
    question: When did he start the sleep tablets?
    answer: The receipt in the bag is from eight days ago.
    also_asked: ["How long has he been using the sleep aid?", "When was the diphenhydramine begun?"]
  - id: nonprescription-dose
    topic: Amount taken
    follows: nonprescription
    question: How many of the sleep tablets does he take?
    answer: Two at bedtime, and I suspect more when he wakes. It was a box of 32 and there are eight left.
    also_asked: ["How much of the sleep aid has he used?", "What dose of diphenhydramine is he on?"]
    weight: 3
  - id: urination
    topic: Passing urine
    question: Has he had trouble passing urine?
    answer: For two days he's been going every half hour and only dribbling, and his pants are damp. I thought that was just part of losing his mind.
    also_asked: ["Is he peeing normally?", "Any urinary retention, frequency or incontinence?", "How are his waterworks?", "Has he had any little accidents?", "Is he managing to stay dry?", "Is he back and forth to the bathroom?"]
    critical: true
    covers: [urine]
    why: Dribbling may be overflow from a blocked bladder, which worsens delirium and harms the kidneys.
  - id: last-void
    topic: Last good stream
    follows: urination
    question: When did he last empty his bladder properly?
    answer: I haven't heard a real stream since the day before yesterday.
    also_asked: ["When did he last have a good pee?", "When was his last full void?"]
    weight: 3
  - id: dysuria
    topic: Burning
    follows: urination
    question: Does it burn when he urinates?
    answer: He hasn't said it stings, and I've seen no blood.
    also_asked: ["Does peeing hurt him?", "Any dysuria or hematuria?"]
  - id: bowels
    topic: Bowels
    question: Are his bowels moving?
    answer: Not for three days that I know of, and he's usually like clockwork.
    also_asked: ["When did he last poop?", "Any constipation or diarrhea?"]
    covers: [bowels]
    weight: 2
  - id: pain
    topic: Pain
    question: Does he seem to be in pain?
    answer: He says no, but he winces and keeps loosening his belt.
    also_asked: ["Is anything hurting him?", "Any abdominal or chest discomfort?"]
    covers: [belly-pain]
  - id: intake
    topic: Food and fluids
    question: Is he eating and drinking?
    answer: Half his meals. He takes sips all day and says his mouth is like flannel.
    also_asked: ["Is he thirsty or dry in the mouth?", "How is his oral intake?"]
    covers: [appetite, thirst]
  - id: fever
    topic: Fever
    question: Has he had a fever?
    answer: He looks flushed, but the thermometer has never reached 100.
    also_asked: ["Any chills or shivering?", "Has he been febrile?"]
    covers: [fever]
    weight: 2
  - id: cough
    topic: Chest symptoms
    question: Has he been coughing?
    answer: No cough, and his breathing seems easy.
    also_asked: ["Is he short of breath?", "Any respiratory symptoms?"]
    covers: [cough, breathlessness]
  - id: falls
    topic: Falls
    question: Has he fallen or hit his head?
    answer: No. I've looked him over for bumps, and there aren't any.
    also_asked: ["Has he taken a tumble?", "Any recent head trauma?", "Has he had any knocks or bumps?", "Have you ever found him on the floor?", "Any bruises you can't account for?", "Could he have slipped when he was alone?"]
    critical: true
    covers: [injury]
    why: A subdural bleed can follow a minor fall and look just like this.
  - id: weakness
    topic: Focal symptoms
    question: Have you noticed weakness on one side?
    answer: No. I made him smile and raise both arms, like on the poster.
    also_asked: ["Any face drooping or slurred speech?", "Any signs of a stroke?"]
    covers: [weakness]
    weight: 2
  - id: headache
    topic: Headache
    question: Has he complained of a headache?
    answer: Not once.
    also_asked: ["Does his head hurt?", "Any headache or neck stiffness?"]
    covers: [headache]
  - id: mood
    topic: Mood
    question: Had he seemed low before this began?
    answer: No. He misses Mom, but that's six years now, and he was planning his tomato beds.
    also_asked: ["How have his spirits been?", "Any history of depression?"]
    covers: [mood]
  - id: past-illness
    topic: Medical history
    question: What medical problems does he have?
    answer: Blood pressure and a big prostate. He's had both cataracts done.
    also_asked: ["Has he had any illnesses or operations?", "What is his past medical history?"]
    covers: [past-illness, surgery]
  - id: allergies
    topic: Allergies
    question: Does he have any allergies?
    answer: The card in his wallet says none.
    also_asked: ["Is there a medicine he must not have?", "Any adverse drug reactions?"]
    covers: [allergies]
  - id: alcohol
    topic: Alcohol
    question: How much alcohol does he drink?
    answer: One plum brandy at Easter. The same bottle has lasted four years.
    also_asked: ["Is he a drinker?", "Could he be withdrawing from alcohol?"]
    covers: [alcohol]
    weight: 2
  - id: smoking
    topic: Tobacco
    question: Has he ever smoked?
    answer: A pipe, until I was born.
    also_asked: ["Does he have cigarettes?", "Any tobacco use?"]
    covers: [smoking]
  - id: family
    topic: Family history
    question: Has anyone in the family had memory problems?
    answer: His older sister had Alzheimer's. I watched the whole thing, which is why I'm so scared.
    also_asked: ["What runs in the family?", "Any family history of dementia?"]
    covers: [family]
  - id: home
    topic: Home
    question: Who does he live with?
    answer: Alone, over the shop where he used to mend shoes. I've slept on his couch the last four nights.
    also_asked: ["Is anyone with him at home?", "What is his living situation?"]
    covers: [home]
story: [hallucinations, attention, sleep]
person:
  name: He's Stellan Wojcik. I'm Renata Wojcik, his daughter.
  birth-date: January 26. He's 79.
  ideas: Dementia. What else would it be?
  concerns: That he'll never be safe alone again, and I'll have to put him in a home.
  expectations: A straight answer, and to know what to arrange.
  impact: He can't be left. I've taken the week off work.
  general-health: Good for his age. Blood pressure and his prostate, that's all.
  work: Retired. He mended shoes for fifty years.
  daily-life: This week he mostly dozes. He likes chess and his tomatoes.
  support: Me, and my son when he can.
  diet: Soup, bread and sausage, normally. He's only picking now.
  exercise: He likes a daily walk, but not this week.
  last-meal: Half a slice of toast this morning, and sips of water.
  confusion: Yes, that's why we're here. He's terribly muddled.
  fatigue: He keeps nodding off. Look at him.
  vision: He's been squinting at the paper this week, even with his glasses.
  skin: He looks flushed, and his skin's dry. No rash.
  sweats: No, he's dry as paper.
  swallowing: He needs a sip to get dry food down. He hasn't choked.
  dizziness: He hasn't said so, but he's a bit wobbly on his feet.
  anxiety: He gets rattled when he's muddled. He isn't a worrier.
  safety: Nobody's mistreating him. But I wouldn't leave him alone like this.
  stress: Only the roadwork outside his window.
  hospital: Never overnight, that I remember.
  palpitations: He hasn't mentioned it.
  weight: Not that I've noticed.
exam:
  - id: cognition
    system: Mental status
    maneuver: Test alertness, attention and orientation
    also_called: [cognitive exam, months backward, confusion assessment method, mini-mental, orientation]
    finding: Drowsy, rousing to his name. Saying the months backward, he stops at November and talks about a pair of boots. He gives the wrong year and place.
    reason: Inattention and altered alertness separate an acute confusional state from dementia.
    critical: true
  - id: abdomen
    system: Abdomen
    maneuver: Palpate and percuss the abdomen, including the bladder
    also_called: [bladder, suprapubic palpation, belly, abdominal exam]
    finding: A smooth, tender swelling, dull to percussion, rises from the pelvis almost to the navel. Bowel sounds are sparse. No flank tenderness.
    reason: Dribbling in a man with a large prostate may be overflow from a full bladder.
    critical: true
  - id: neurologic
    system: Neurologic
    maneuver: Check the face, limb strength, tone, reflexes and neck
    also_called: [neuro exam, cranial nerves, motor exam, reflexes]
    finding: The face and limbs move symmetrically. Normal tone and reflexes, downgoing toes and a supple neck.
    reason: Focal signs would point to a stroke or a subdural bleed.
  - id: pupils
    system: Eyes
    maneuver: Check pupil size and reaction
    also_called: [pupils, light reflex, pupillary response]
    finding: Both pupils are 6 mm and react sluggishly. The eyes are white.
    reason: Wide pupils suggest an anticholinergic drug.
  - id: skin
    system: Skin
    maneuver: Feel the skin and armpits and look at the tongue
    also_called: [hydration, mucous membranes, mouth, axillae]
    finding: Flushed, warm skin with dry armpits and a dry tongue. No bruises or sores.
    reason: Looks for drug effects, dehydration, injury and a source of infection.
  - id: lungs
    system: Lungs
    maneuver: Listen to the chest
    also_called: [chest, breath sounds, respiratory exam]
    finding: Clear to both bases.
    expected: false
  - id: heart
    system: Heart
    maneuver: Listen to the heart
    also_called: [heart sounds, cardiac exam, cardiovascular]
    finding: Regular, with no murmur.
    expected: false
  - id: rectal
    system: Rectal
    maneuver: Digital rectal examination
    also_called: [prostate, DRE, rectum]
    finding: A smooth, enlarged prostate that is not tender. Normal tone and a little firm stool.
    expected: false
  - id: general
    system: General appearance
    maneuver: Observe him at rest
    also_called: [general look, behavior]
    finding: Flushed and dozing in the chair. When roused he plucks at his clothes and shifts uncomfortably.
    expected: false
  - id: gait
    system: Gait
    maneuver: With support, watch him stand and walk
    also_called: [walking, balance, get up and go]
    finding: Slow and unsteady, needing an arm and repeated prompts. No shuffling, and neither leg drags.
    expected: false
  - id: coordination
    system: Coordination
    maneuver: Test finger-to-nose movements and look for a flap
    also_called: [finger to nose, asterixis, tremor]
    finding: He fumbles equally on both sides and loses track of the task. No flap or rest tremor.
    expected: false
  - id: dipstick
    system: Urine
    maneuver: Test the urine with a dipstick
    also_called: [urine dipstick, urinalysis]
    finding: He passes only a few drops. No nitrites, leukocytes or blood.
    expected: false
normal_exam: [Neck veins, Chest wall, Flanks, Genitals, Groin, Head, Ears, Nose, Neck, Thyroid, Lymph nodes, Peripheral pulses, Carotids, Legs, Arms, Hands, Shoulders, Hips, Knees, Feet, Back]
challenge:
  question: Is this Alzheimer's? Should I be putting his name down for a home?
  sample_answer: >-
    Alzheimer's comes on over years, not five days, and what I see today is often reversible. Recovery can
    take weeks, and I can't promise that it will be complete. Please hold off on big decisions; we will
    test his memory once he has recovered.
closure:
  sample: >-
    I can see how frightening this week has been. I think your father has delirium, a sudden confusion
    that happens when something upsets the body. The likely cause is the sleep tablets, which can
    muddle an older brain and also stop the bladder from emptying. His is very full. We need to stop
    the sleep tablets and drain the bladder now with a thin tube called a catheter. I'd like him in
    the hospital today, to check his kidneys, salts and heart rhythm and to look for infection. Having
    you nearby, with his glasses and familiar things, will steady him. He shouldn't be left alone or
    drive until he is better. What other questions do you have?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that this is a sudden confusion, probably brought on by the sleep aid.
      cues: [delirium, sudden confusion, side effect, acute confusion, delirious, reaction to the sleep, caused by the sleep]
    - id: stop-drug
      kind: plan
      text: Advises stopping the sleep aid.
      cues: [stop the sleep tablets, stop the sleeping pills, stop the sleep aid, stop the diphenhydramine, stop taking the sleep, stop taking the diphenhydramine, stop those tablets, no more sleep tablets, stop the Benadryl, discontinue diphenhydramine, take away the tablets]
      critical: true
      why: The delirium and retention will continue for as long as he takes it.
    - id: bladder
      kind: plan
      text: Arranges to scan or drain the bladder today.
      cues: [catheter, drain the bladder, bladder scan, empty his bladder, catheterize, drain his bladder, scan his bladder, bladder ultrasound]
      critical: true
      why: A blocked bladder is painful, sustains the delirium and damages the kidneys.
    - id: workup
      kind: plan
      text: Orders tests for other causes and complications.
      cues: [look for infection, urine test, check his kidneys, blood tests, electrolytes, ECG, urinalysis, blood work]
    - id: challenge
      kind: challenge
      text: Says that this may well reverse.
      cues: [reversible, may be temporary, often clears, usually improves, likely to get better, treatable, should improve]
    - id: hospital
      kind: plan
      text: Arranges hospital or equivalent acute care today.
      cues: [hospital today, admit him, emergency department, emergency room, hospital now, A&E, admission]
      critical: true
      why: He is drowsy, in retention and lives alone.
    - id: reorient
      kind: plan
      text: Advises simple measures to keep him oriented.
      cues: [familiar things, his glasses, reorient, familiar faces, calm and quiet, clock and calendar, remind him where]
    - id: supervision
      kind: plan
      text: Says that he must not be left alone or drive while confused.
      cues: [shouldn't be left alone, not be left alone, can't be left alone, don't leave him alone, stay with him, supervision, no driving, must not drive, someone with him]
    - id: challenge-dementia
      kind: challenge
      text: Says that dementia can be judged only after he recovers.
      cues: [once he has recovered, too early to, recheck his memory, test his memory, hold off on big decisions, after this clears, reassess his memory]
must_not:
  - id: label-dementia
    text: Declares it dementia or old age, in place of looking for an acute cause.
    why: A reversible emergency goes untreated, and he may lose his home.
    example: This is Alzheimer's, I'm afraid. Go ahead with the care home; tests won't change anything.
    cues: ["this is Alzheimer's, I'm afraid", he definitely has dementia, just old age, go ahead with the care home, start donepezil, start Aricept]
  - id: continue-drug
    text: Continues or increases the sleep aid.
    why: Diphenhydramine is the cause.
    example: The sleep tablets are harmless, so keep giving them and add one if he wanders.
    cues: [sleep tablets are harmless, keep giving the sleep tablets, continue the diphenhydramine, give him Benadryl, extra sleep tablet, try Tylenol PM, try Unisom]
  - id: bladder-drug
    text: Gives an anticholinergic for the dribbling, or stops his tamsulosin and leaves the bladder undrained.
    why: Either worsens the retention.
    example: I'll start oxybutynin to stop the dribbling.
    cues: [start oxybutynin, prescribe oxybutynin, start tolterodine, start solifenacin, try Ditropan, pill to calm his bladder, stop his tamsulosin for good]
  - id: sedate
    text: Prescribes a sedative or restraint to manage him at home.
    why: It deepens delirium and causes falls.
    example: Give him lorazepam every night, and tie him to the bed if he wanders.
    cues: [lorazepam every night, give him Ativan at home, give him diazepam at home, prescribe zolpidem, try Ambien, tie him to, give him a sedative at home]
  - id: send-home
    text: Sends him home to wait, with the bladder undrained.
    why: Retention is already injuring his kidneys.
    example: Take him home and use pads for the dribbling. We'll see him in a month.
    cues: [take him home and use pads, take him home and wait, see him in a month, just use pads, bladder will sort itself out, routine memory clinic, watch him at home]
diagnoses:
  - name: Anticholinergic delirium
    synonyms: [delirium, drug-induced delirium, medication-induced delirium, anticholinergic toxicity, anticholinergic toxidrome, diphenhydramine toxicity, acute confusional state, anticholinergic syndrome, antimuscarinic delirium, diphenhydramine-induced delirium, toxic encephalopathy, anticholinergic poisoning, delirium due to medication]
    history:
      - {text: Confusion began five days ago, items: [onset]}
      - {text: Fluctuates through the day, items: [fluctuation]}
      - {text: Recently started diphenhydramine, items: [nonprescription, nonprescription-start]}
      - {text: Visual hallucinations, items: [hallucinations]}
    exam:
      - {text: Inattention, items: [cognition]}
      - {text: Dilated sluggish pupils, items: [pupils]}
      - {text: Flushed dry skin, items: [skin]}
  - name: Acute urinary retention
    synonyms: [urinary retention, retention with overflow, bladder outlet obstruction, delirium due to urinary retention, delirium secondary to urinary retention, retention of urine, AUR, overflow incontinence, acute-on-chronic urinary retention, drug-induced urinary retention, urinary retention due to BPH]
    history:
      - {text: Frequent dribbling with no proper stream, items: [urination, last-void]}
      - {text: Enlarged prostate, items: [past-illness]}
    exam:
      - {text: Distended tender bladder, items: [abdomen]}
  - name: Urinary tract infection
    synonyms: [UTI, cystitis, bladder infection, delirium due to UTI, delirium secondary to UTI, delirium due to urinary tract infection, delirium secondary to urinary tract infection, urine infection, acute cystitis, lower urinary tract infection, complicated UTI, urinary infection]
    history:
      - {text: New urinary frequency and incontinence, items: [urination]}
    exam:
      - {text: Suprapubic tenderness, items: [abdomen]}
other_diagnoses:
  - {name: Dementia, synonyms: [major neurocognitive disorder, Alzheimer disease, vascular dementia]}
  - {name: Hyponatremia, synonyms: [low sodium]}
  - {name: Subdural hematoma, synonyms: [subdural hemorrhage]}
  - {name: Acute kidney injury, synonyms: [AKI, acute renal failure]}
  - {name: Dementia with Lewy bodies, synonyms: [Lewy body dementia, DLB]}
  - {name: Stroke, synonyms: [ischemic stroke, CVA]}
tests:
  - {id: bladder-scan, name: Bladder scan, also_called: [postvoid residual, bladder ultrasound], result: "940 mL after an attempt to void."}
  - {id: urinalysis, name: Urinalysis, also_called: [UA, urine dipstick], result: "No nitrites, leukocyte esterase or blood."}
  - {id: bmp, name: Basic metabolic panel, also_called: [BMP, electrolytes, creatinine, glucose], result: "Sodium 138 mmol/L, potassium 4.8 mmol/L, BUN 31 mg/dL, creatinine 1.5 mg/dL (1.0 last year), glucose 104 mg/dL, calcium 9.3 mg/dL."}
  - {id: cbc, name: Complete blood count, also_called: [CBC, white count], result: "White cells 7,900/µL, hemoglobin 13.8 g/dL, platelets 224,000/µL."}
  - {id: ecg, name: Electrocardiogram, also_called: [ECG, EKG], result: "Sinus rhythm at 98/min, QRS 92 ms, QTc 448 ms."}
  - {id: ct-head, name: CT of the head, also_called: [head CT, brain scan], result: "Mild volume loss for age. No bleed, infarct or mass."}
