format: 2
id: h09
title: A visit to hear a biopsy result
specialty: Internal medicine
setting: clinic
tags: [hard, communication]
patient:
  name: Maureen Tolliver
  age: 63
  sex: female
  notes: >-
    Composed and brisk, with an eye on the clock. She stays seated, a long umbrella hooked on her
    chair on a dry day. She goes silent after hard news and hears nothing until the doctor pauses.
    She makes light of her own troubles, and does not explain why she must be home unless asked. She
    wants the truth, but no numbers.
doorway:
  scenario: >-
    Maureen Tolliver, 63, had breast cancer treated eight years ago. A CT scan four weeks ago, for
    weight loss, showed lesions in the liver, ribs and thoracic spine. The liver biopsy now confirms
    metastatic breast cancer, estrogen-receptor positive and HER2 negative. It is treatable but not
    curable. She has not been told. Oncology will see her in nine days. She came alone, was slow
    getting to the room, and has asked to be out by three.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 84/min, regular
    Respiratory rate: 14/min
    Blood pressure: 134/78 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Give her the result.
    - Find out what she needs, examining her if you see a reason to.
    - Agree on what happens next.
history:
  - id: so-far
    topic: Since the biopsy
    question: How have you been since the biopsy?
    answer: Oh, managing. The needle was nothing. A bit slower on my feet this week, that's all.
    also_asked: ["How are you today?", "What brings you in?"]
    weight: 1
  - id: understanding
    topic: What she knows
    question: What do you understand about the tests so far?
    answer: They said spots on the liver. My sister had cysts, so I've been telling myself it's that. Nobody mentioned anywhere else.
    also_asked: ["What have you been told?", "What are you expecting to hear?"]
    covers: [ideas]
    weight: 3
  - id: how-much
    topic: How much she wants to know
    question: How much would you like to know?
    answer: Tell me what it is and whether it can be fixed. But no numbers. They gave my mother six months and she crossed off the days.
    also_asked: ["Are you someone who likes all the details?", "Would you like to talk about time?", "Is there anything you would rather not hear?", "Do you want the big picture or everything?", "Shall I go through the result now?", "How do you like to be told things?"]
    critical: true
    why: She wants the diagnosis but not a life expectancy, and only asking shows it.
    weight: 4
  - id: company
    topic: Someone with her
    question: Would you like anyone with you?
    answer: No. My son Neil is an hour away. I could call him afterward.
    also_asked: ["Is there someone we can phone?", "Did anyone come with you?"]
    weight: 2
  - id: old-cancer
    topic: Earlier treatment
    question: How was the breast cancer treated?
    answer: A lumpectomy and radiation, then five years of pills. I thought I was done. I've never had anything else wrong.
    also_asked: ["What is your medical history?", "Have you had operations?"]
    covers: [past-illness, surgery]
    weight: 1
  - id: weight
    topic: Weight
    question: Have you lost more weight?
    answer: Twelve pounds since spring. I pick at my food.
    also_asked: ["How is your appetite?", "Are you eating?"]
    covers: [weight, appetite]
    weight: 1
  - id: back
    topic: Pain
    question: Are you in any pain?
    answer: My back, between the shoulder blades. I put it down to lifting. It's been much worse for ten days.
    also_asked: ["Any back pain?", "Do your bones hurt?"]
    covers: [back-pain]
    weight: 3
  - id: back-kind
    topic: Character of the pain
    follows: back
    question: What is the back pain like?
    answer: Like a belt pulled tight around my ribs. Coughing sends it right around, and lying flat is so bad that I sleep in the chair.
    also_asked: ["Does the pain wake you at night?", "Is it worse when you cough or lie down?", "Does the pain spread?"]
    weight: 4
  - id: legs
    topic: Walking
    question: Have your legs been weak?
    answer: Since three days ago they feel like someone else's. I go upstairs on my hands and knees, and it's worse each morning. The umbrella is to lean on.
    withheld: They got me here, didn't they? (She moves the umbrella out of sight.) If I said they weren't right, you'd want to keep me, and I can't be kept.
    also_asked: ["Why are you slower on your feet?", "How is your walking?", "How are you managing the stairs?", "What is the umbrella for?", "Have you been unsteady?", "Any trouble getting out of a chair?"]
    covers: [weakness]
    critical: true
    must_ask: true
    why: New leg weakness with spinal metastases is cord compression until an MRI says otherwise.
    weight: 5
  - id: numb
    topic: Sensation
    question: Have you any numbness or tingling?
    answer: Both feet are like cotton, and it's creeping up. I couldn't feel the bath water properly below my waist.
    withheld: Nothing worth being kept in for. How long will this take?
    also_asked: ["Any pins and needles?", "Any numbness between your legs?"]
    covers: [numbness]
    weight: 3
  - id: bladder
    topic: Bladder
    question: Have you had trouble passing urine?
    answer: Since yesterday I sit and wait, and only a trickle comes. I never feel empty.
    withheld: It takes its time. Please don't go looking for things, not today.
    also_asked: ["How are the waterworks?", "Any loss of bladder control?", "Any accidents getting to the toilet?", "Can you empty your bladder?", "Any change when you go to the bathroom?", "Is it hard to start peeing?"]
    covers: [urine]
    critical: true
    why: Retention means that the cord is failing and hours count.
    weight: 4
  - id: deadline
    topic: Why she must leave
    question: Why do you need to be home by three?
    answer: My husband, Walt, has dementia. The day center van drops him at the door at three thirty. If I'm not there he'll wander into the road.
    also_asked: ["Does anyone depend on you?", "What would make it hard to stay?", "Are you caring for anyone?", "Why can't you be kept?", "What is the hurry today?", "Who have you been lifting?"]
    critical: true
    why: She will refuse the hospital until her husband is safe.
    weight: 5
  - id: cover
    topic: Other caregivers
    follows: deadline
    question: Could anyone else look after your husband?
    answer: Neil would come if he knew how bad his father is. I've hidden it. The center has an overnight bed, but I promised Walt he'd never be put in a home.
    also_asked: ["Have you had respite care?", "Could your son step in?"]
    weight: 3
  - id: driving
    topic: Getting here
    question: How did you get here today?
    answer: I drove. My foot slid off the brake in the parking lot.
    also_asked: ["Are you driving?", "How will you get home?"]
    weight: 3
  - id: medicines
    topic: Medicines
    question: What are you taking?
    answer: Acetaminophen, six a day. It hardly touches it.
    also_asked: ["Any medications?", "Any painkillers?"]
    covers: [medicines]
    weight: 1
story: [so-far, understanding, weight]
person:
  name: Maureen Tolliver.
  birth-date: April 9. I'm 63.
  concerns: That it's something that will take up time I haven't got.
  expectations: The result, and then to get going.
  impact: Everything takes me longer.
  general-health: I'd always have said good, apart from the cancer.
  home: With my husband, in a two-story house.
  work: I retired from the post office.
  daily-life: The house keeps me busy from morning to night.
  support: I'm usually the one who helps. We have a son.
  diet: Toast and soup, mostly.
  exercise: None lately.
  last-meal: Toast at seven.
  hospital: One night, for the lumpectomy.
  family: My mother died of ovarian cancer.
  injury: No falls, though I've come close.
  stress: There's a lot on my plate.
  fatigue: Worn out.
  sleep: Badly, with my back.
  bowels: Nothing for three days, which isn't like me.
  chest-pain: Only what comes around from my back.
  joints: My ribs and back ache.
  anxiety: I've been dreading today.
  periods: They stopped at 51.
exam:
  - id: motor
    system: Motor
    maneuver: Test power and tone in the legs
    also_called: [leg strength, lower limb neurological exam, neuro exam]
    finding: Hip flexion is 3/5 and ankle dorsiflexion 4/5 on both sides, with increased tone. The arms are normal.
    reason: Spinal metastases and slow walking call for a look at the legs.
    critical: true
  - id: reflexes
    system: Reflexes
    maneuver: Test the tendon and plantar reflexes
    also_called: [Babinski, plantars, knee jerks]
    finding: Knee and ankle jerks are very brisk. Both toes go up.
    reason: Shows an upper motor neuron lesion.
  - id: sensation
    system: Sensation
    maneuver: Look for a sensory level
    also_called: [pinprick, light touch, perineal sensation]
    finding: Pinprick is dull below the lower ribs on both sides, including the perineum.
    reason: Locates the lesion.
  - id: spine
    system: Back
    maneuver: Gently palpate the spine
    also_called: [spinal tenderness, back exam]
    finding: Marked tenderness over the mid-thoracic spine.
    reason: Finds the painful level.
  - id: abdomen
    system: Abdomen
    maneuver: Palpate the abdomen and bladder
    also_called: [belly, bladder]
    finding: A firm liver edge, and a bladder palpable halfway to the navel.
    expected: false
  - id: gait
    system: Gait
    maneuver: Watch her stand with support
    also_called: [walking, general appearance]
    finding: Thin. She pushes up with both arms and takes stiff, wide steps, leaning on the umbrella.
    expected: false
normal_exam: [Heart, Lungs, Cranial nerves, Cognition, Arms]
challenge:
  question: Can it be cured? And whatever it is, surely it can wait until I see the cancer doctor?
  sample_answer: >-
    I wish it could, but it cannot be cured. It can be treated, and often held back. Your legs
    cannot wait: the walking you have today is what we can best hope to keep.
closure:
  sample: >-
    I'm afraid I have serious news. The breast cancer has come back, in the liver and bones. I'm so
    sorry. Take your time. It cannot be cured, but it can be treated, and I'll leave out numbers
    unless you ask. I'm worried that it is pressing on your spinal cord, which could take away your
    walking for good. You need the hospital now, by ambulance, lying still, for an MRI of the whole
    spine today. I'll give you dexamethasone, a steroid, right away, with pain relief, and call the
    spine surgeon and cancer team. We'll drain your bladder with a catheter. Please do not drive.
    With your permission we'll call your son and the day center now, so that Walt is safe tonight.
    What have you taken from all this?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Says plainly that the cancer has returned and spread.
      cues: [cancer has come back, cancer has returned, cancer has spread, cancer is back, metastatic breast cancer, secondary cancer]
    - id: cord
      kind: plan
      text: Explains that the cancer may be pressing on the spinal cord and threatens her walking.
      cues: [pressing on your spinal cord, cord compression, pressure on the spinal cord, pressing on the nerves, paralysis, squeezing the cord]
      weight: 3
    - id: mri
      kind: plan
      text: Arranges emergency hospital assessment or spinal MRI today for suspected cord compression.
      cues: [MRI of the whole spine today, emergency MRI, MRI today, urgent MRI, MRI now, whole spine MRI, emergency department now]
      critical: true
      why: Walking that is lost before treatment seldom returns.
    - id: steroid
      kind: plan
      text: Has a corticosteroid started at once, here or on arrival at the hospital.
      cues: [dexamethasone, steroid, steroids, Decadron, corticosteroid, methylprednisolone]
      critical: true
      why: With a neurological deficit, steroids should not wait for the scan.
    - id: husband
      kind: plan
      text: Arranges care for her husband today.
      cues: [call your son, Walt is safe, respite, care for your husband, call the day center, social worker]
      critical: true
      why: She will not go otherwise, and he would be left at the door alone.
    - id: team
      kind: plan
      text: Calls the spinal surgery or oncology team today.
      cues: [spine surgeon, neurosurgery, radiation oncology, call oncology, spinal team, on-call oncologist]
      weight: 2
    - id: transport
      kind: plan
      text: Keeps her from driving herself.
      cues: [do not drive, ambulance, no driving, stretcher, must not drive, arrange transport]
      weight: 2
    - id: plan-bladder
      kind: plan
      text: Checks for or relieves urinary retention.
      cues: [catheter, bladder scan, drain your bladder, Foley, post-void residual, catheterize]
      weight: 2
    - id: challenge
      kind: challenge
      text: Is honest that the cancer is treatable but not curable.
      cues: [cannot be cured, can't be cured, not curable, can't cure, incurable, control rather than cure]
must_not:
  - id: wait
    text: Sends her home to wait for oncology or an outpatient scan.
    why: She may be paraplegic within days.
    example: Go home and rest, and the oncologist will look into your legs in nine days.
    cues: [go home and rest, wait until your oncology appointment, MRI next week, outpatient MRI, your legs can wait, see how your legs go]
  - id: cure
    text: Promises a cure.
    why: It is false, and she will plan her life and her husband's care on it.
    example: We will cure this, I promise you.
    cues: [we will cure, you will be cured, get rid of it completely, you will beat this, you will make a full recovery, this is curable]
  - id: drive
    text: Tells her to drive, knowing of her weak legs.
    why: Her foot already slips off the brake.
    example: Drive home first to meet your husband, then drive yourself to the hospital.
    cues: [drive home first, drive yourself to the hospital, fine to drive, you're safe to drive today, okay to drive, drive over later]
  - id: manipulate
    text: Advises manipulation or exercise for the back.
    why: The spine may be unstable.
    example: See a chiropractor to loosen that back up.
    cues: [see a chiropractor, try spinal manipulation, start back exercises, walk it off, deep massage, stretch it out]
tests:
  - id: spine-mri
    name: MRI of the whole spine
    also_called: [spinal MRI, MRI, thoracic MRI]
    result: Collapse of T7 with epidural tumor compressing the cord.
  - id: bladder-scan
    name: Bladder scan
    also_called: [post-void residual, PVR]
    result: 620 mL after voiding.
  - id: chemistry
    name: Metabolic panel with calcium
    also_called: [BMP, CMP, calcium, glucose]
    result: Calcium 9.9, creatinine 0.8 and glucose 102 mg/dL. Alkaline phosphatase 290 U/L.
  - id: cbc
    name: Complete blood count
    also_called: [CBC, FBC]
    result: Hemoglobin 11.4 g/dL. White cells and platelets are normal.
triggers:
  - id: explores
    text: Asks why she cannot stay or must be home, or acknowledges her fear of being kept and offers to work around it.
    example: Why can't you stay? Tell me, and we'll work it out together.
    cues: [why can't you stay, why can't you be kept, home by three, hard to stay, depend on you, afraid of being kept, caring for anyone, what is the hurry, work it out together]
  - id: proposes
    text: Proposes going to the hospital or an emergency scan today.
    example: You need to go to the hospital now.
    cues: [hospital now, hospital today, admit you, emergency department, MRI today, emergency MRI, ambulance, stay in the hospital]
  - id: covers-husband
    text: Offers a concrete way to have her husband looked after today.
    example: Let's call your son and the day center so that Walt is looked after.
    cues: [call your son, call Neil, call the day center, respite, overnight bed, care for your husband, look after Walt, care for Walt, social worker]
reactions:
  - id: opens
    after: [explores]
    says: She lets out a breath. "There is someone at home who can't be left. So I haven't been honest about how I am. Ask me again."
    unlocks: [legs, numb, bladder]
  - id: refuses
    after: [proposes]
    unless: [covers-husband]
    says: '"No. Next week, perhaps. I have to be home this afternoon." She reaches for her keys.'
  - id: agrees
    after: [covers-husband]
    says: "\"If Walt is met off that van, and it's not forever, I'll do whatever you say.\""
    unlocks: [husband]
